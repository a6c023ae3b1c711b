FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir /src && useradd --system --create-home --home-dir /data war

# Mount a volume at /data. There is no VOLUME line, as some platforms reject it.
USER war
WORKDIR /data
HEALTHCHECK --start-period=1m CMD ["war-bot", "status"]
ENTRYPOINT ["war-bot"]
