// Expands an ARM template with Azure's own deployment engine, which ships inside the Bicep CLI.
// Usage: Expand TEMPLATE PARAMETERS.json   (PARAMETERS is a flat {name: value} object)
// Prints {resources, outputs}. What only a deployment can know stays a "[...]" expression.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Azure.Deployments.Core.Configuration;
using Azure.Deployments.Core.Definitions.Schema;
using Azure.Deployments.Core.Diagnostics;
using Azure.Deployments.Expression.Engines;
using Azure.Deployments.Templates.Engines;
using Microsoft.WindowsAzure.ResourceStack.Common.Collections;
using Microsoft.WindowsAzure.ResourceStack.Common.Json;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

static class Expand
{
    const string Zero = "00000000-0000-0000-0000-000000000000";
    const string ApiVersion = "2022-09-01";
    static readonly JArray resources = new();

    static int Main(string[] args)
    {
        try
        {
            var source = Parse(File.ReadAllText(args[0]));
            var values = Parse(File.ReadAllText(args[1]));
            var outputs = Deploy(source, values, "rg-test");
            Console.WriteLine(new JObject { ["resources"] = resources, ["outputs"] = outputs });
            return 0;
        }
        catch (Exception e)
        {
            Console.Error.WriteLine(e.Message);
            return 1;
        }
    }

    static JObject Parse(string text) =>
        JObject.Load(new JsonTextReader(new StringReader(text)) { DateParseHandling = DateParseHandling.None });

    static JToken Get(JToken o, string key) => (o as JObject)?.GetValue(key, StringComparison.OrdinalIgnoreCase);

    // Flatten lists nested child resources after their parent, under their full type and name.
    static IEnumerable<TemplateResource> Flatten(TemplateResource[] list, TemplateResource parent = null)
    {
        foreach (var r in list ?? [])
        {
            if (parent is not null && !r.Type.Value.Split('/')[0].Contains('.'))
            {
                r.Type.Value = $"{parent.Type.Value}/{r.Type.Value}";
                r.Name.Value = $"{parent.Name.Value}/{r.Name.Value}";
            }
            yield return r;
            foreach (var child in Flatten(r.Resources, r)) yield return child;
        }
    }

    static JObject Deploy(JObject source, JObject values, string group)
    {
        var schema = Get(source, "$schema")?.ToString() ?? "";
        if (schema.Contains("tenantDeployment") || schema.Contains("managementGroupDeployment"))
            throw new Exception("tenant and management group scopes are not expanded");
        var scope = schema.Contains("subscriptionDeployment") ? TemplateDeploymentScope.Subscription : TemplateDeploymentScope.ResourceGroup;
        var metadata = new InsensitiveDictionary<JToken>
        {
            ["subscription"] = new JObject { ["id"] = $"/subscriptions/{Zero}", ["subscriptionId"] = Zero, ["tenantId"] = Zero },
            ["tenant"] = new JObject { ["tenantId"] = Zero },
            ["deployment"] = new JObject { ["name"] = "test", ["location"] = "westeurope" },
            ["providers"] = JArray.Parse("""
                [{"namespace": "Microsoft.Storage", "resourceTypes": [{"resourceType": "storageAccounts", "apiVersions": ["2019-06-01"]}]}]
                """),
            ["environment"] = Parse("""
                {"name": "AzureCloud", "resourceManager": "https://management.azure.com/",
                 "authentication": {"loginEndpoint": "https://login.microsoftonline.com/"},
                 "suffixes": {"storage": "core.windows.net", "keyvaultDns": ".vault.azure.net", "sqlServerHostname": ".database.windows.net"}}
                """),
        };
        if (scope == TemplateDeploymentScope.ResourceGroup)
            metadata["resourceGroup"] = new JObject { ["id"] = $"/subscriptions/{Zero}/resourceGroups/{group}", ["name"] = group, ["location"] = "westeurope" };
        var parameters = new InsensitiveDictionary<JToken>();
        foreach (var p in values.Properties()) parameters[p.Name] = p.Value;

        var template = TemplateEngine.ParseTemplate(source.ToString());
        var metrics = new TemplateMetricsRecorder();
        TemplateEngine.ValidateTemplate(template, ApiVersion, scope);
        TemplateEngine.ProcessTemplateLanguageExpressions(null, Zero, group, template, ApiVersion, parameters, metadata, metrics);
        TemplateEngine.ValidateProcessedTemplate(template, ApiVersion, scope);

        JToken Evaluate(JToken value, TemplateCopyContext copy, params string[] skip) =>
            ExpressionsEngine.EvaluateLanguageExpressionsOptimistically(value,
                TemplateEngine.GetExpressionEvaluationContext(null, Zero, group, template, metrics, copyContext: copy),
                skipEvaluationPaths: new InsensitiveHashSet(skip));

        foreach (var r in Flatten(template.Resources).Where(r => r.IsConditionTrue() && !r.IsExistingResource()))
        {
            var body = (JObject)r.ToJToken();
            var target = r.ResourceGroup?.Value ?? group;
            if (r.Type.Value.Equals("Microsoft.Resources/deployments", StringComparison.OrdinalIgnoreCase))
            {
                var inner = Get(Get(r.Properties.Value, "expressionEvaluationOptions"), "scope")?.ToString().ToLowerInvariant() == "inner";
                var properties = inner ? Evaluate(r.Properties.Value, r.CopyContext, "template") : Evaluate(r.Properties.Value, r.CopyContext);
                var passed = new JObject();
                foreach (var p in (Get(properties, "parameters") as JObject ?? new()).Properties())
                    passed[p.Name] = Get(p.Value, "value") ?? throw new Exception("a nested parameter has no plain value");
                Deploy(Get(properties, "template") as JObject ?? throw new Exception("linked templates are not expanded"), inner ? passed : new(), target);
                continue;
            }
            if (r.Properties is not null) body["properties"] = Evaluate(r.Properties.Value, r.CopyContext);
            var inputs = new JObject(body.Properties().Where(p =>
                p.Name is "location" or "extendedLocation" or "tags" or "sku" or "kind" or "zones" or "identity" or "plan" or "properties"));
            resources.Add(new JObject { ["type"] = r.Type.Value, ["name"] = r.Name.Value, ["group"] = target, ["scope"] = r.Scope?.Value, ["inputs"] = inputs });
        }

        var outputs = new JObject();
        foreach (var (name, output) in template.Outputs ?? new())
            if (output.Value?.Value is { } value) outputs[name] = Evaluate(value, null);
        return outputs;
    }
}
