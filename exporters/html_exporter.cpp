#include "exporters/html_exporter.h"

#include "exporters/id_words.h"
#include "exporters/table_title.h"
#include "model/units.h"

#include <QCoreApplication>

namespace exporters {
namespace {

constexpr const char* pageStyle = R"(
body{--page:#fff;--text:#1d2430;--quiet:#5b6575;--line:#dde1e8;--ground:#f4f6f9;--accent:#1f63d6;--good:#1a7f4b;--warning:#9a6200;--error:#c62f35}
body.dark{--page:#1e2126;--text:#e3e6eb;--quiet:#9aa3b1;--line:#393f49;--ground:#282c33;--accent:#79acff;--good:#5fc98f;--warning:#f0b54a;--error:#ff8085}
body{background:var(--page);color:var(--text);font:14px/1.45 system-ui,"Segoe UI","Microsoft YaHei",sans-serif;margin:0 auto;max-width:1180px;padding:16px 24px 48px}
h1{font-size:24px}h2{border-top:2px solid var(--line);font-size:20px;margin:40px 0 2px;padding-top:16px}h3{font-size:16px;margin:28px 0 8px}
h2,p,li,figcaption{overflow-wrap:anywhere}a{color:var(--accent)}p{margin:2px 0;white-space:pre-line}
.quiet,figcaption,summary{color:var(--quiet)}summary{cursor:pointer;margin:8px 0 4px}
.answer{background:var(--ground);border-left:4px solid var(--tone,var(--line));margin:8px 0;padding:8px 12px}
.good{--tone:var(--good)}.warning{--tone:var(--warning)}.error{--tone:var(--error)}
.sign{color:var(--tone);font-weight:bold;margin-right:6px}nav .answer a{display:block}
figure{display:inline-block;margin:6px 12px 6px 0;max-width:100%;vertical-align:top}img{height:auto;max-width:100%}
.rows{overflow-x:auto}table{border-collapse:collapse;font-size:13px}
th,td{border-bottom:1px solid var(--line);padding:3px 8px;text-align:left;vertical-align:top}th{background:var(--ground)}
td{max-width:34em;overflow-wrap:break-word;white-space:pre-wrap}td.long{min-width:18em;overflow-wrap:anywhere}
tr.head td{border:0;font-weight:bold;padding-top:10px}td.prose{max-width:none;padding-bottom:10px}
.prose p{display:grid;grid-template-columns:5em 1fr}
.number{font-variant-numeric:tabular-nums;text-align:right}td.number{white-space:nowrap}
@media print{figure,tr,.answer{break-inside:avoid}}
)";

class HtmlWriter {
    Q_DECLARE_TR_FUNCTIONS(exporters::Html)
    using Tone = model::RowLook::Tone;

public:
    HtmlWriter(QIODevice& out, const HtmlReport& report) : m_out(out), m_report(report) {}

    void page() {
        m_out.write("<!DOCTYPE html>\n<html lang=\"" + tr("en", "this language's code").toUtf8() + "\">");
        m_out.write("<head><meta charset=\"utf-8\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width\">\n");
        element("title", tr("Stepscope report"));
        m_out.write(QByteArray("<style>") + pageStyle + "</style></head>\n<body" +
                    (m_report.dark ? " class=\"dark\">\n" : ">\n"));
        element("h1", tr("Stepscope report"));
        if (m_report.chapters.size() > 1)
            contents();
        for (std::size_t index = 0; index < m_report.chapters.size(); ++index)
            chapter(index);
        m_out.write("</body></html>\n");
    }

private:
    static constexpr qsizetype longText = 40;

    static QString textOf(const model::Column& column, std::size_t row) {
        return QString::fromStdString(wordFor(column, model::humanText(column.value(row), column.unit)));
    }
    static QByteArray escaped(const QString& text) {
        return QString(text).replace(QChar(), QChar::ReplacementCharacter).toHtmlEscaped().toUtf8();
    }
    static QByteArray classOf(Tone tone) {
        return tone >= Tone::Error     ? "error"
               : tone == Tone::Warning ? "warning"
               : tone == Tone::Good    ? "good"
                                       : "";
    }
    static QByteArray signOf(Tone tone) {
        const QByteArray sign = tone >= Tone::Error ? "✖" : tone == Tone::Warning ? "▲" : "✔";
        return classOf(tone).isEmpty() ? ""
                                       : "<span class=\"sign " + classOf(tone) + "\">" + sign + "</span>";
    }

    void element(const QByteArray& tag, const QString& text, const QByteArray& attributes = {}) {
        if (!text.isEmpty())
            m_out.write('<' + tag + attributes + '>' + escaped(text) + "</" + tag + ">\n");
    }

    void answer(const HtmlAnswer& own, const QByteArray& above = {}) {
        m_out.write("<div class=\"answer " + classOf(own.tone) + "\">" + above + "<p>" + signOf(own.tone) +
                    "<b>" + escaped(own.lines.value(0)) + "</b></p>");
        for (const QString& line : own.lines.mid(1))
            element("p", line);
        m_out.write("</div>\n");
    }

    void contents() {
        m_out.write("<nav>");
        for (std::size_t index = 0; index < m_report.chapters.size(); ++index) {
            const HtmlChapter& own = m_report.chapters[index];
            answer(own.verdict.value_or(HtmlAnswer{}), "<a href=\"#part" +
                                                           QByteArray::number(qulonglong{index}) + "\">" +
                                                           escaped(own.title) + "</a>");
        }
        m_out.write("</nav>\n");
    }

    void chapter(std::size_t index) {
        const HtmlChapter& own = m_report.chapters[index];
        element("h2", own.title, " id=\"part" + QByteArray::number(qulonglong{index}) + '"');
        for (const QString& note : own.notes)
            element("p", note, " class=\"quiet\"");
        if (own.verdict && own.sections.empty())
            answer(*own.verdict);
        for (const HtmlSection& part : own.sections)
            section(part);
        if (own.diagnostics.empty())
            return;
        element("h3", tr("Messages"));
        m_out.write("<ul>");
        for (const model::Diagnostic& diagnostic : own.diagnostics)
            element("li", QString::fromStdString(diagnosticLine(diagnostic)));
        m_out.write("</ul>\n");
    }

    void section(const HtmlSection& part) {
        element("h3", part.title);
        for (const HtmlAnswer& own : part.answers)
            answer(own);
        for (const HtmlPicture& picture : part.pictures)
            m_out.write("<figure><img width=\"" + QByteArray::number(picture.size.width()) + "\" height=\"" +
                        QByteArray::number(picture.size.height()) + "\" alt=\"" +
                        escaped(picture.description) + "\" src=\"data:image/png;base64," +
                        picture.png.toBase64() + "\"></figure>\n");
        bool first = true;
        for (const model::Table& own : part.tables) {
            if (!m_report.mostRows || own.rowCount > 0)
                table(own, std::exchange(first, false) || !m_report.mostRows);
        }
    }

    void table(const model::Table& own, bool open) {
        std::vector<model::Column> columns = own.columns;
        const bool titled = !std::ranges::all_of(columns, &std::string::empty, &model::Column::title);
        std::erase_if(columns,
                      [titled](const model::Column& column) { return titled && column.title.empty(); });
        const std::size_t rows = std::min(own.rowCount, m_report.mostRows.value_or(own.rowCount));
        const QString name = tableTitle(own);
        m_out.write(open ? "<details open>" : "<details>");
        element("summary", rows == own.rowCount
                               ? name
                               : tr("%1: the first %2 of %3 rows")
                                     .arg(name, QString::number(rows), QString::number(own.rowCount)));
        const std::vector<model::Column> prose = takeProse(columns, rows);
        m_out.write("<div class=\"rows\"><table><tr>");
        for (const model::Column& column : columns)
            element("th", QString::fromStdString(titled ? column.title : column.id),
                    column.unit == model::Unit::Text ? "" : " class=\"number\"");
        for (std::size_t row = 0; row < rows; ++row) {
            QByteArray line = prose.empty() ? "</tr>\n<tr>" : "</tr>\n<tr class=\"head\">";
            for (const model::Column& column : columns) {
                const QString text = textOf(column, row);
                line += text.size() > longText             ? "<td class=\"long\">"
                        : column.unit != model::Unit::Text ? "<td class=\"number\">"
                                                           : "<td>";
                line += (own.look && &column == columns.data() ? signOf(own.look(row).tone) : "") +
                        escaped(text) + "</td>";
            }
            m_out.write(line);
            if (!prose.empty())
                proseRow(prose, row, columns.size());
        }
        m_out.write("</tr></table></div></details>\n");
    }

    // Three columns of sentences would run off the page, so they go below their row.
    static std::vector<model::Column> takeProse(std::vector<model::Column>& columns, std::size_t rows) {
        const auto isProse = [rows](const model::Column& column) {
            bool found = false;
            for (std::size_t row = 0; !found && row < rows && column.unit == model::Unit::Text; ++row) {
                const QString text = textOf(column, row);
                found = text.size() > longText && (text.endsWith('.') || text.endsWith(u'。'));
            }
            return found && !column.title.empty();
        };
        std::vector<model::Column> prose, rest;
        for (const model::Column& column : columns)
            (!rest.empty() && isProse(column) ? prose : rest).push_back(column);
        if (prose.size() < 3)
            return {};
        columns = std::move(rest);
        return prose;
    }

    void proseRow(const std::vector<model::Column>& prose, std::size_t row, std::size_t span) {
        m_out.write("</tr>\n<tr><td class=\"prose\" colspan=\"" + QByteArray::number(qulonglong{span}) +
                    "\">");
        for (const model::Column& column : prose)
            m_out.write("<p><span class=\"quiet\">" + escaped(QString::fromStdString(column.title)) +
                        "</span>" + escaped(textOf(column, row)) + "</p>");
        m_out.write("</td>");
    }

    QIODevice& m_out;
    const HtmlReport& m_report;
};

} // namespace

void writeHtml(QIODevice& out, const HtmlReport& report) {
    HtmlWriter(out, report).page();
}

} // namespace exporters
