#include "app/command.h"
#include "ui/report/report_builder.h"
#include "widgets/theme.h"

#include <QDir>

namespace app {
namespace {

bool hasSomethingToReport(const ui::Job& job, std::optional<int> step) {
    if (job.stage || job.dumps)
        return true;
    return (job.cluster && (!step || std::ranges::count(job.cluster->steps, step) > 0)) ||
           std::ranges::any_of(
               job.ranks(), [&](const model::RankPtr& rank) { return !step || rank->stepNumbered(*step); });
}

int runReport(const QCommandLineParser& parser) {
    const Narrowing narrowing = Narrowing::from(parser);
    const QString path = parser.value("o");
    if (!path.endsWith(".html", Qt::CaseInsensitive) && !path.endsWith(".htm", Qt::CaseInsensitive))
        throw UsageError{Cli::tr("Name the report with -o FILE.html.")};
    const auto theme =
        static_cast<widgets::ThemeMode>(choiceOption(parser, "theme", {"light", "dark"}).value_or(0));
    widgets::prepareTheme(theme);
    widgets::applyTheme(theme);
    ui::Storage storage; // the same report for everyone, and no trace left in the user's settings
    ui::Project project(storage, narrowing.threads, !parser.isSet("no-cache"));
    project.open(narrowing.paths, narrowing.ranks, parser.value("baseline"));
    widgets::LatestTask::settle();
    const exporters::HtmlReport report = ui::buildReport(project, {narrowing.step}).value();

    model::Diagnostics diagnostics =
        report.chapters.empty() ? project.importDiagnostics() : model::Diagnostics();
    for (const exporters::HtmlChapter& chapter : report.chapters)
        std::ranges::copy(chapter.diagnostics, std::back_inserter(diagnostics));
    for (const model::Diagnostic& diagnostic : diagnostics)
        printError(QString::fromStdString(exporters::diagnosticLine(diagnostic)));
    if (std::ranges::all_of(report.chapters,
                            [](const exporters::HtmlChapter& own) { return own.sections.empty(); }) ||
        std::ranges::none_of(project.jobs(), [&](const ui::JobPtr& job) {
            return hasSomethingToReport(*job, narrowing.step);
        })) {
        printError(narrowing.step || !narrowing.ranks.isEmpty()
                       ? Cli::tr("error: No rank here matches --rank and --step.")
                       : Cli::tr("error: There is nothing here to report on."));
        return Failed;
    }
    const QString error = exporters::exportHtml(path, report);
    if (!error.isEmpty())
        printError(Cli::tr("error: %1").arg(error));
    return error.isEmpty() ? Done : Failed;
}

} // namespace

Command reportCommand() {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Cli::tr("The HTML file to write."), "FILE"},
        {{"bp", "baseline"}, Cli::tr("The golden dump, or the run to compare with."), "PATH"},
        {"theme", Cli::tr("light (the default) or dark."), "THEME"}};
    return {"report", Cli::tr("One HTML page with the findings and their pictures, for any data."),
            own + Narrowing::options(), runReport};
}

} // namespace app
