FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/locales /app/locales
RUN ln -s /app/dist/main.js /usr/local/bin/roost && install -d -o node -g node /srv/roost/data
# Inside a container, loopback cannot be published. Nothing is reachable unless `docker run -p` says so.
ENV NODE_ENV=production PORT=3000 LISTEN_ADDRESS=0.0.0.0
USER node
WORKDIR /srv/roost
VOLUME /srv/roost/data
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["roost"]
