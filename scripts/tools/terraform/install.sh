# shellcheck shell=bash
# Terraform, an offline mirror of the catalog's providers, and their schemas.
conda_install terraform=1.15.5 \
  terraform-provider-{aws=6.46.0,azurerm=4.74.0,google=7.33.0,azuread=3.8.0} \
  terraform-provider-{random=3.9.0,tls=4.3.0,null=3.3.0,local=2.9.0,time=0.14.0,archive=2.8.0,cloudinit=2.4.0}

printf 'provider_installation {\n  filesystem_mirror { path = "%s" }\n}\n' "$PWD/conda/plugins" >terraformrc
export TF_CLI_CONFIG_FILE=$PWD/terraformrc CHECKPOINT_DISABLE=1

mkdir probe
for provider in conda/plugins/*/hashicorp/*; do
  echo "provider \"${provider##*/}\" {}"
done >probe/main.tf
conda/bin/terraform -chdir=probe init >/dev/null
conda/bin/terraform -chdir=probe providers schema -json >schema.json
rm -r probe
