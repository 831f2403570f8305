// Answers, pictures and tables as one HTML page, which runs no script and loads nothing.
#pragma once

#include "exporters/exporters.h"

#include <QSize>
#include <QStringList>

namespace exporters {

struct HtmlAnswer {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    QStringList lines; // the headline first
};

struct HtmlPicture {
    QString description;
    QByteArray png;
    QSize size; // on the page
};

struct HtmlSection {
    QString title;
    std::vector<HtmlAnswer> answers;
    std::vector<HtmlPicture> pictures;
    std::vector<model::Table> tables;
};

struct HtmlChapter {
    QString title;
    QStringList notes; // such as where the data lies
    std::optional<HtmlAnswer> verdict;
    std::vector<HtmlSection> sections;
    model::Diagnostics diagnostics;
};

struct HtmlReport {
    std::vector<HtmlChapter> chapters;
    bool dark = false; // as its pictures are
    // Of each table. With a limit, empty tables are left out, and all but a section's first are folded.
    std::optional<std::size_t> mostRows;
};

// Every text is written as text.
void writeHtml(QIODevice& out, const HtmlReport& report);
// Replaces the file only once it is whole. Returns why it failed, or an empty text.
QString exportHtml(const QString& path, const HtmlReport& report);

} // namespace exporters
