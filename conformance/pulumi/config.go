package pulumi

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/config"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// loadConfig reads Pulumi.yaml and the stack's file with Pulumi's own loader, and merges them as its CLI does.
func (h *Host) loadConfig(settings Settings) error {
	project, err := workspace.LoadProject(filepath.Join(h.Dir, "Pulumi.yaml"))
	if err != nil {
		return err
	}
	h.Project = project.Name.String()
	quiet := diag.DefaultSink(io.Discard, io.Discard, diag.FormatOptions{Color: colors.Never})
	stack, err := workspace.LoadProjectStack(quiet, project, filepath.Join(h.Dir, "Pulumi."+h.Stack+".yaml"))
	if err != nil {
		return err
	}
	values, err := stack.Config.Decrypt(config.NopDecrypter)
	if err != nil {
		return err
	}

	h.Config = map[string]string{}
	for key, value := range values {
		h.Config[key.String()] = value
	}
	for key, value := range settings.Config {
		h.Config[h.fullKey(key)] = cloud.Text(value)
	}
	for key, value := range settings.Secrets {
		h.Config[h.fullKey(key)], h.Secrets = cloud.Text(value), append(h.Secrets, h.fullKey(key))
	}
	for key, declared := range project.Config {
		if err := h.applyDeclaration(h.fullKey(key), declared); err != nil {
			return err
		}
	}
	return nil
}

func (h *Host) fullKey(key string) string {
	if strings.Contains(key, ":") {
		return key
	}
	return h.Project + ":" + key
}

func (h *Host) applyDeclaration(key string, declared workspace.ProjectConfigType) error {
	value, given := h.Config[key]
	switch {
	case given:
		return h.checkValue(key, value, declared)
	case declared.Value != nil:
		h.Config[key] = cloud.Text(declared.Value)
	case declared.Default != nil:
		h.Config[key] = cloud.Text(declared.Default)
	default:
		return fmt.Errorf("stack %q is missing configuration value %q", h.Stack, key)
	}
	return nil
}

func (h *Host) checkValue(key, text string, declared workspace.ProjectConfigType) error {
	if !declared.IsExplicitlyTyped() {
		return nil
	}
	if declared.Secret && !slices.Contains(h.Secrets, key) {
		return fmt.Errorf("stack %q with configuration key %q must be encrypted as it is secret", h.Stack, key)
	}
	var value any = text
	if declared.TypeName() == "array" || declared.TypeName() == "object" {
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			return fmt.Errorf("configuration key %q: %w", key, err)
		}
	}
	if !workspace.ValidateConfigValue(declared.TypeName(), declared.Items, value) {
		return fmt.Errorf("stack %q with configuration key %q must be of type %q", h.Stack, key, declared.TypeName())
	}
	return nil
}
