# shellcheck shell=bash
# Pulumi's azure-native SDKs, which run on the Pulumi SDKs of the sets node and python.
mkdir -p node_modules/@pulumi/azure-native
archive=$(npm pack --silent --prefer-offline @pulumi/azure-native@3.28.0)
tar --extract --file "$archive" --directory node_modules/@pulumi/azure-native --strip-components 1 --exclude '*.map'
rm "$archive"
ln -s ../../../node/node_modules/@pulumi/pulumi node_modules/@pulumi/pulumi
../python/conda/bin/python -m pip install --quiet --no-compile --no-deps --disable-pip-version-check --root-user-action=ignore \
  --target python pulumi-azure-native==3.29.0
