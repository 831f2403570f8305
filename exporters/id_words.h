// The words that readers see for the ids in cells. In English they are the ids themselves.
#pragma once

#include "model/units.h"

#include <QCoreApplication>

namespace exporters {

// Only for lupdate. The window's tables look these up too.
inline constexpr const char* idsInCells[][2] = {
    QT_TRANSLATE_NOOP3("exporters", "pass", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "warning", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "error", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "skip", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "unmatched", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "forward", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "backward", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "target", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "golden", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "cause", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "consequence", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "received", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "produced", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "in_input", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "in_weights", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "non_finite", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "no_statistics", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "clean", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "cut_short", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "numerics", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "possible", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "harmless", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "noise", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "param_origin", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "unreduced", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "comm", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "reduced", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "exp_avg", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "exp_avg_sq", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "param_updated", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "other", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "unsupported", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "cuda_operator", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "skipped", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "unknown", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "precision", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "performance", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "affinity", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "dynamic_shape", "an id"),
    QT_TRANSLATE_NOOP3("exporters", "change", "an id"),
};

inline std::string wordFor(const model::Column& column, const std::string& text) {
    return model::holdsIds(column)
               ? QCoreApplication::translate("exporters", text.c_str(), "an id").toStdString()
               : text;
}

} // namespace exporters
