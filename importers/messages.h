// The translation context of the importers' diagnostics.
#pragma once

#include "model/diagnostic.h"

#include <QCoreApplication>
#include <QDir>

namespace importers {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(importers::Messages)
};

inline model::Diagnostic diagnostic(model::Severity severity, const QString& file, const QString& message,
                                    std::optional<std::uint64_t> position = {}, std::int64_t count = 1) {
    return {severity, QDir::toNativeSeparators(file).toStdString(), position, message.toStdString(), count};
}

} // namespace importers
