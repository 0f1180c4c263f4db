name = Português (Brasil)
intl-locale = pt-BR
discord-locales = pt-BR
