FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN node scripts/setup.mjs && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/templates templates
RUN chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/sdelano && mkdir /data && chown node /data

USER node
ENV SDELANO_HOST=0.0.0.0 SDELANO_DATA=/data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"
# Every folder of /bots is a bot. With none, bots are made in the console.
CMD ["bash", "-O", "nullglob", "-c", "exec sdelano serve /bots/*/"]
