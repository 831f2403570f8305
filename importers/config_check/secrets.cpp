#include "importers/config_check/secrets.h"

#include "importers/name_patterns.h"

#include <QCryptographicHash>

namespace importers::config {
namespace {

using model::config::secretMask;
using model::config::Value;

bool namesASecret(const QString& name) {
    return matchName(
               R"(secret|passw|passphrase|credential|cookie|webhook|(api|access|private|wandb)[-_]?key|)"
               R"((^|[._-])(hf|hub|auth|access|api|bearer|session|wandb)[-_]?token$|(^|\.)token$)",
               name)
        .hasMatch();
}

// Passwords in addresses, keys of well-known shapes, and what follows a telling name inside a longer text.
QString withoutSecretParts(QString text) {
    static const QRegularExpression parts(
        R"(://\K[^/\s]+(?=@)|\b(hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[abp]-|AKIA|eyJ)(?=[\w.-]{0,40}\d)[\w.-]{16,}|)"
        R"((?s:-----BEGIN.*)|(?i:\b(bearer|basic) )\K[\w.+/=-]{8,}|)"
        R"((?i:(secret|passw|credential|signature|(api|access|private)[-_]?key)[\w-]{0,30}|(?<!os_|pad_|unk_)token))"
        R"((["']?\s?[=:]\s?| )\K("[^"]*"|'[^']*'|[^\s,;&]+))");
    return text.replace(parts, secretMask);
}

void showInstead(Value& value, const QString& shown) {
    if (shown == QString::fromStdString(value.text))
        return;
    value.identity =
        QCryptographicHash::hash(QByteArray::fromStdString(value.compared()), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    value.text = shown.toStdString();
}

} // namespace

void maskVariable(const std::string& name, Value& value) {
    // A long run of letters and digits may be a key under any name.
    static const QRegularExpression opaque(
        R"((?<![A-Za-z0-9])(?=[A-Za-z0-9]{0,99}\d)(?=[A-Za-z0-9]{0,99}[A-Za-z])[A-Za-z0-9]{24,})");
    const QString title = QString::fromStdString(name);
    const bool secret =
        namesASecret(title) ||
        matchName(R"(token(_|$)|(^|_)(ak|sk|pat|pass|auth|authorization|key|keys|dsn|jwt)(_|$)|_pwd$)", title)
            .hasMatch();
    showInstead(value,
                secret && !value.text.empty()
                    ? secretMask
                    : withoutSecretParts(QString::fromStdString(value.text)).replace(opaque, secretMask));
}

void maskParameter(const std::string& name, Value& value) {
    if (value.type == Value::Type::Boolean || value.type == Value::Type::None || value.text.empty())
        return;
    showInstead(value, namesASecret(QString::fromStdString(name))
                           ? secretMask
                           : withoutSecretParts(QString::fromStdString(value.text)));
}

} // namespace importers::config
