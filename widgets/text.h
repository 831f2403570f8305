// Model text in the window.
#pragma once

#include "model/units.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QStringList>

namespace widgets {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// The ids are listed in exporters/id_words.h.
inline QString idText(std::string_view id) {
    return QCoreApplication::translate("exporters", std::string(id).c_str(), "an id");
}

inline QString wordFor(const model::Column& column, const std::string& text) {
    return model::holdsIds(column) ? idText(text) : qt(text);
}

inline QString durationText(model::Nanos durationNs) {
    return qt(model::formatDuration(durationNs));
}

inline QString bytesText(std::int64_t bytes) {
    return qt(model::formatBytes(bytes));
}

inline QString countText(std::int64_t count) {
    return qt(model::formatCount(count));
}

// "job, Rank 0, Step 3"
inline QString captionText(const QStringList& parts) {
    return parts.join(QCoreApplication::translate("widgets", ", ", "between the parts of a caption"));
}

inline QString listText(const QStringList& items) {
    return items.join(QCoreApplication::translate("widgets", ", ", "between the items of a list"));
}

inline QString labelledText(const QString& label, const QString& text) {
    return QCoreApplication::translate("widgets", "%1: %2").arg(label, text);
}

// Sentences are joined with spaces, which a full-width stop has built in.
inline QString tightened(QString sentences) {
    return sentences.replace("。 ", "。");
}

inline QString shortened(const QString& text, qsizetype longest) {
    return text.size() <= longest ? text : text.left(longest * 2 / 3) + u'…' + text.right(longest / 3);
}

// Elides the middle. A GPU kernel first loses its "void" and its parameters, which all of its like share.
inline QString elidedName(const QFontMetrics& metrics, QString name, int width) {
    if (name.startsWith("void ") && name.endsWith(')') && metrics.horizontalAdvance(name) > width) {
        const qsizetype parameters = name.lastIndexOf(">(");
        name = name.mid(5, (parameters > 0 ? parameters + 1 : name.lastIndexOf('(')) - 5)
                   .remove("at::native::")
                   .remove("(anonymous namespace)::");
        return metrics.elidedText(name, Qt::ElideRight, width);
    }
    return metrics.elidedText(name, Qt::ElideMiddle, width);
}

// Users' text for a tooltip, which would otherwise take anything like a tag for markup.
inline QString toolTipText(const QString& text) {
    constexpr qsizetype oneLine = 90;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() <= oneLine ? "pre" : "pre-wrap", shortened(text, 1500).toHtmlEscaped());
}

// Users' text for a menu, where an ampersand would mark a key.
inline QString menuText(const QString& text) {
    return shortened(text, 90).replace('&', "&&").replace('\t', ' ');
}

} // namespace widgets
