name = Español
intl-locale = es-ES
discord-locales = es-ES es-419
