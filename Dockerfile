FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/caselle
RUN install -d -o node -g node -m 700 /data
ENV CASELLE_DATA=/data CASELLE_HOST=0.0.0.0 CASELLE_PORT=8080
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.CASELLE_PORT}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["caselle"]
CMD ["serve"]
