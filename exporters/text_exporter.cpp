#include "exporters/exporters.h"
#include "exporters/id_words.h"
#include "model/units.h"

#include <QCoreApplication>

namespace exporters {
namespace {

// Long enough to tell kernels apart, short enough to leave the numbers on the screen.
constexpr qsizetype longestName = 72;

// A name must not move the cursor or send commands to the terminal.
QString printable(const std::string& text) {
    QString result = QString::fromStdString(text);
    for (QChar& character : result) {
        if (character.category() == QChar::Other_Control)
            character = character.unicode() < 0x20 ? QChar(0x2400 + character.unicode())
                                                   : QChar(QChar::ReplacementCharacter);
    }
    return result;
}

// East Asian characters take two cells. So do those beyond U+FFFF, by their two code units.
qsizetype terminalWidth(const QString& text) {
    const auto isMark = [](QChar character) { return character.category() == QChar::Mark_NonSpacing; };
    return text.size() - std::ranges::count_if(text, isMark) +
           std::ranges::count_if(text, [](QChar character) {
               const char16_t code = character.unicode();
               return (code >= 0x2E80 && code <= 0xA4CF) || (code >= 0xAC00 && code <= 0xD7A3) ||
                      (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFF01 && code <= 0xFF60);
           });
}

} // namespace

QString paddedTo(qsizetype cells, const QString& text) {
    return text + QString(std::max<qsizetype>(0, cells - terminalWidth(text)), ' ');
}

void writeText(QIODevice& out, const model::Table& table) {
    std::vector<const model::Column*> columns;
    for (const model::Column& column : table.columns) {
        if (!column.title.empty())
            columns.push_back(&column);
    }
    // Line 0 is the header.
    const auto cellText = [&](std::size_t line, const model::Column& column) {
        QString text =
            printable(line == 0 ? column.title : wordFor(column, model::shownText(column, line - 1)));
        if (text.size() <= longestName || &column == columns.back())
            return text;
        return QString(text.left(longestName * 2 / 3 - 1) + u'…' + text.right(longestName / 3));
    };
    std::vector<qsizetype> widths(columns.size());
    for (std::size_t line = 0; line <= table.rowCount; ++line) {
        for (std::size_t i = 0; i < columns.size(); ++i)
            widths[i] = std::max(widths[i], terminalWidth(cellText(line, *columns[i])));
    }
    for (std::size_t line = 0; line <= table.rowCount; ++line) {
        QString text;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const QString cell = cellText(line, *columns[i]);
            const QString padding(widths[i] - terminalWidth(cell), ' ');
            text += i == 0 ? "" : "  ";
            text += columns[i]->unit != model::Unit::Text ? padding + cell
                    : i + 1 < columns.size()              ? cell + padding
                                                          : cell;
        }
        out.write(text.append('\n').toUtf8());
    }
}

void writeSentences(QIODevice& out, const std::vector<std::string>& sentences) {
    for (const std::string& sentence : sentences) {
        if (!sentence.empty())
            out.write(printable(sentence).append('\n').toUtf8());
    }
}

std::string diagnosticLine(const model::Diagnostic& diagnostic) {
    const QString severity = diagnostic.severity == model::Severity::Note
                                 ? QCoreApplication::translate("exporters", "note")
                             : diagnostic.severity == model::Severity::Warning
                                 ? QCoreApplication::translate("exporters", "warning")
                                 : QCoreApplication::translate("exporters", "error");
    const QString colon = QCoreApplication::translate("exporters", ": ");
    QString line = severity + colon + printable(diagnostic.file);
    if (diagnostic.position)
        line += QCoreApplication::translate("exporters", ", byte %1").arg(*diagnostic.position);
    line += (diagnostic.file.empty() ? QString() : colon) + printable(diagnostic.message);
    if (diagnostic.count > 1)
        line += QCoreApplication::translate("exporters", " (%1 times)").arg(diagnostic.count);
    return line.toStdString();
}

} // namespace exporters
