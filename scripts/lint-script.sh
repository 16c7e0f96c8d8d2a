#!/bin/sh
# Lints and type-checks the script that pictures carry. Needs Node.js 18.18 or later, and npm.
set -eu
cd "$(dirname "$0")/.."
script=kernel/src/main/resources/passbook/view/output/pictures.js

npm ci --prefix scripts/lint --silent --ignore-scripts --no-audit --no-fund
PATH=$PWD/scripts/lint/node_modules/.bin:$PATH
eslint --config scripts/lint/eslint.config.mjs --max-warnings 0 "$script"
tsc --allowJs --checkJs --noEmit --strict --target es2022 --lib es2022,dom,dom.iterable "$script"
