// Builds the rich text of a details pane. Users' text stays text.
#pragma once

#include "widgets/text.h"
#include "widgets/theme.h"

namespace ui {

class HtmlPage {
public:
    void title(const QString& text) {
        m_html += "<p style='font-weight:bold; margin:0'>" + escaped(text) + "</p>";
    }
    void heading(const QString& text) {
        endTable();
        m_html += "<p style='font-weight:bold; margin:10px 0 2px 0'>" + escaped(text) + "</p>";
    }
    void note(const QString& text) { line(quiet(escaped(text))); }
    void line(const QString& html) {
        endTable();
        m_html += "<p style='margin:2px 0'>" + html + "</p>";
    }
    void field(const QString& name, const QString& value) {
        if (!value.isEmpty())
            row(name, escaped(value));
    }
    void row(const QString& name, const QString& html, int nameWidthInLines = 6) {
        m_html += std::exchange(m_inTable, true)
                      ? ""
                      : "<table width='100%' cellspacing='0' cellpadding='1' style='margin-top:2px'>";
        m_html += QString("<tr><td width='%1' style='padding-right:5px'>")
                      .arg(QFontMetrics(QFont()).height() * nameWidthInLines + 2) +
                  quiet(escaped(name)) + "</td><td>" + html + "</td></tr>";
    }
    QString finish() {
        endTable();
        return m_html;
    }

    static QString escaped(const QString& text) {
        return widgets::shortened(text, 20'000).toHtmlEscaped().replace('\n', "<br>");
    }
    static QString coloured(const QString& html, const QColor& colour) {
        return "<span style='color:" + colour.name() + "'>" + html + "</span>";
    }
    static QString link(const QString& target, const QString& text) {
        return "<a href='" + target +
               "' style='text-decoration:none; color:" + widgets::theme().accent.name() + "'>" +
               escaped(text) + "</a>";
    }
    static QString quiet(const QString& html) { return coloured(html, widgets::theme().quietText); }

private:
    void endTable() { m_html += std::exchange(m_inTable, false) ? "</table>" : ""; }

    QString m_html;
    bool m_inTable = false;
};

} // namespace ui
