USER root
RUN if command -v apt-get; then \
      apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        build-essential bzip2 ca-certificates ccache curl git libjpeg-dev libopenblas-dev libpng-dev python3-dev python3-venv; \
    elif command -v dnf; then \
      dnf install --assumeyes bzip2 findutils gcc-c++ git libjpeg-turbo-devel libpng-devel make python3-devel util-linux; \
    fi
