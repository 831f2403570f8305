// Puts a report together from the window's own pages, drawn out of sight, so that the two cannot disagree.
#pragma once

#include "exporters/html_exporter.h"
#include "ui/project.h"

namespace ui {

struct ReportOptions {
    std::optional<int> step;
    bool onlyStarted = false; // leave out the jobs that nobody has looked at
    // Hears of each page before it is drawn, and returns whether to go on.
    std::function<bool(const QString&)> proceed;
};

// A chapter for each open job, in the order of the stages. It runs the event loop until the pages are ready.
// Nothing if it was stopped.
std::optional<exporters::HtmlReport> buildReport(Project& project, const ReportOptions& options);

} // namespace ui
