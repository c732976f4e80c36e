# shellcheck shell=bash
# Bicep, and a small program that runs the deployment engine which ships inside it.
conda_install bicep=0.29.47

dotnet=$PWD/conda/lib/dotnet bicep=$PWD/conda/libexec/bicep
references=()
for library in "$dotnet"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll \
  "$bicep"/{Azure.Deployments.*,Newtonsoft.Json,Microsoft.WindowsAzure.ResourceStack}.dll; do
  references+=("-r:$library")
done
DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$dotnet/dotnet" "$dotnet"/sdk/*/Roslyn/bincore/csc.dll -nologo -nowarn:1701,1702 \
  -out:"$bicep/Expand.dll" "$DEFINITION/Expand.cs" "${references[@]}"
cp "$bicep/bicep.runtimeconfig.json" "$bicep/Expand.runtimeconfig.json"
