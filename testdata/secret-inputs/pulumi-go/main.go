package main

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/acm"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/iam"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/route53"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ssm"
	"github.com/pulumi/pulumi-random/sdk/v4/go/random"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"

	"secret-inputs-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	// Sensitive inputs that drive loops, and keys that only a deployed resource knows.
	users := tf.Convert[pulumix.Output[map[string]User]](tf.Or[pulumi.Input](tf.Config[pulumi.Input](ctx, "users"), tf.Secret[pulumi.AnyOutput](map[string]any{
		"ann": map[string]any{"password": "a"},
		"bob": map[string]any{"password": "b", "admin": true},
	})))

	pin := tf.Or[pulumi.Float64Input](tf.Config[pulumi.Float64Input](ctx, "pin"), tf.Secret[pulumi.Float64Output](4)).ToFloat64Output()

	var anything any = tf.LooseConfig[pulumi.Input](ctx, "anything")

	var userParameterKeys tf.Set[string] = tf.KnownKeys(ctx, tf.Unsecret[pulumi.StringArrayOutput](tf.Apply[pulumi.StringArrayOutput](users, func(usersValue map[string]User) tf.Set[string] {
		return tf.ToSet[string](tf.Keys(usersValue))
	})), "the for_each of aws_ssm_parameter.user")

	for _, key := range userParameterKeys {
		_, err = ssm.NewParameter(ctx, "user-"+key, &ssm.ParameterArgs{
			Name: pulumi.String(key),
			Type: pulumi.String("SecureString"),
			Value: tf.Apply[pulumi.StringOutput](users, func(usersValue map[string]User) string {
				return tf.Get(usersValue, key).Password
			}),
		})
		if err != nil {
			return err
		}
	}

	adminUserSettings := tf.Unsecret[pulumi.StringMapOutput](users.ApplyT(func(usersValue map[string]User) map[string]string {
		adminUserSettingsMap := map[string]string{}
		for k, u := range tf.Sorted(usersValue) {
			if u.Admin {
				adminUserSettingsMap[k] = u.Password
			}
		}
		return adminUserSettingsMap
	}).(pulumi.StringMapOutput))

	var adminUserKeys tf.Set[string] = tf.KnownKeys(ctx, tf.Apply[pulumi.StringArrayOutput](adminUserSettings, func(adminUserSettingsValue map[string]string) tf.Set[string] {
		return tf.ToSet[string](tf.Keys(adminUserSettingsValue))
	}), "the for_each of aws_iam_user.admin")

	for _, key := range adminUserKeys {
		_, err = iam.NewUser(ctx, "admin-"+key, &iam.UserArgs{
			Name: tf.Apply[pulumi.StringOutput](adminUserSettings, func(adminUserSettingsValue map[string]string) string {
				return fmt.Sprintf("%s%d", key, tf.Length(tf.Get(adminUserSettingsValue, key)))
			}),
		})
		if err != nil {
			return err
		}
	}

	var sRandomString *random.RandomString
	if tf.IsNull(anything) {
		sRandomString, err = random.NewRandomString(ctx, "s", &random.RandomStringArgs{
			Length: tf.Arg[pulumi.IntInput](pin),
		})
		if err != nil {
			return err
		}
	}

	cCertificate, err := acm.NewCertificate(ctx, "c", &acm.CertificateArgs{DomainName: pulumi.String("a.example")})
	if err != nil {
		return err
	}

	vRecordSettings := tf.Apply[pulumix.Output[map[string]VRecordSettingsItem]](cCertificate.DomainValidationOptions, func(domainValidationOptions []acm.CertificateDomainValidationOption) map[string]VRecordSettingsItem {
		vRecordSettingsMap := map[string]VRecordSettingsItem{}
		for _, o := range domainValidationOptions {
			tf.Put(vRecordSettingsMap, *o.DomainName, VRecordSettingsItem{
				Name:   *o.ResourceRecordName,
				Record: *o.ResourceRecordValue,
			})
		}
		return vRecordSettingsMap
	})

	var vRecordKeys tf.Set[string] = tf.KnownKeys(ctx, tf.Apply[pulumi.StringArrayOutput](vRecordSettings, func(vRecordSettingsValue map[string]VRecordSettingsItem) tf.Set[string] {
		return tf.ToSet[string](tf.Keys(vRecordSettingsValue))
	}), "the for_each of aws_route53_record.v")

	vRecords := map[string]*route53.Record{}
	for _, key := range vRecordKeys {
		record, err := route53.NewRecord(ctx, "v-"+key, &route53.RecordArgs{
			ZoneId: pulumi.String("z"),
			Name: tf.Apply[pulumi.StringOutput](vRecordSettings, func(vRecordSettingsValue map[string]VRecordSettingsItem) string {
				return tf.Get(vRecordSettingsValue, key).Name
			}),
			Type: pulumi.String("CNAME"),
			Records: pulumi.StringArray{
				tf.Apply[pulumi.StringOutput](vRecordSettings, func(vRecordSettingsValue map[string]VRecordSettingsItem) string {
					return tf.Get(vRecordSettingsValue, key).Record
				}),
			},
		})
		if err != nil {
			return err
		}
		vRecords[key] = record
	}

	ctx.Export("is", pulumi.BoolArray{tf.IsSecret(pin), pulumi.Bool(false)})

	ctx.Export("first", tf.Apply[pulumi.StringOutput](cCertificate.DomainValidationOptions, func(domainValidationOptions []acm.CertificateDomainValidationOption) string {
		return *domainValidationOptions[0].DomainName
	}))

	fqdns := pulumi.StringArray{}
	for _, r := range tf.Sorted(vRecords) {
		fqdns = append(fqdns, r.Fqdn)
	}
	ctx.Export("fqdns", fqdns)

	var s any = []pulumi.StringOutput{}
	if sRandomString != nil {
		s = []pulumi.StringOutput{sRandomString.Result}
	}
	ctx.Export("s", tf.Secret[pulumi.StringArrayOutput](s))

	return nil
}

type User struct {
	Admin    bool   `pulumi:"admin" default:"false"`
	Password string `pulumi:"password"`
}

type VRecordSettingsItem struct {
	Name   string `pulumi:"name"`
	Record string `pulumi:"record"`
}
