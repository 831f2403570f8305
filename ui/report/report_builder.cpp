#include "ui/report/report_builder.h"

#include "ui/path/path_view.h"
#include "ui/stages/stage_guide.h"
#include "ui/views/page_parts.h"
#include "ui/views/page_view.h"
#include "ui/window/dock_area.h"
#include "widgets/charts/chart.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QLabel>

namespace ui {
namespace {

constexpr QSize reportedPageSize(1140, 620);
constexpr std::size_t reportedRows = 25;
constexpr std::size_t picturedFindings = 3;

// A chart fills its pane only as far as its data goes.
QImage withoutBlankEdges(const QImage& image) {
    constexpr int margin = 8;
    const QRgb blank = widgets::theme().panel.rgb();
    QSize used(1, 1);
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int width = image.width();
        while (width > 0 && line[width - 1] == blank)
            --width;
        used = width > 0 ? used.expandedTo({width, y + 1}) : used;
    }
    return image.copy({{}, (used + QSize(margin, margin)).boundedTo(image.size())});
}

exporters::HtmlPicture asPicture(const QImage& image, const QString& description) {
    QBuffer png;
    image.save(&png, "PNG");
    return {description, png.data(), image.deviceIndependentSize().toSize()};
}

// Pages that only serve exploring are left out.
std::vector<PageView*> reportedPages(const DockArea& area, const Job& job, bool compared) {
    QStringList ids{"accuracy", "overflow"};
    if (job.kind() == model::Stage::Speed) {
        ids = {"advice", "overview", "compare", "cluster", "communication", "memory"};
        ids.removeAll(compared ? "" : "compare");
        ids.removeAll(job.members.size() > 1 ? "" : "cluster");
    } else if (job.stage) {
        ids = {area.pages().front()->objectName()};
    }
    std::vector<PageView*> pages;
    for (const QString& id : std::as_const(ids)) {
        if (auto* page = qobject_cast<PageView*>(area.view(id)))
            pages.push_back(page);
    }
    return pages;
}

exporters::HtmlSection sectionOf(const PageView& page) {
    exporters::HtmlSection section{page.windowTitle(), {}, {}, page.tables()};
    std::erase_if(section.tables,
                  [](const model::Table& table) { // they repeat the answer, or are for scripts
                      return table.name == "answer" || table.name == "summary" ||
                             std::ranges::all_of(table.columns, &std::string::empty, &model::Column::title);
                  });
    for (const AnswerText* answer : page.findChildren<AnswerText*>()) {
        if (answer->isVisibleTo(&page))
            section.answers.push_back({answer->tone(), answer->lines()});
    }
    for (const QLabel* answer : page.findChildren<QLabel*>("answer"))
        section.answers.push_back({{}, {answer->text()}});
    for (widgets::Chart* chart : page.charts())
        section.pictures.push_back(
            asPicture(withoutBlankEdges(chart->picture()), chart->accessibleDescription()));
    return section;
}

// msprobe's result of two dumps says nothing new beside their own chapter. It lies in the folder that holds
// them both, and is of their steps and ranks.
bool isResultOf(const Job& result, const Job& target) {
    if (!result.dumps || !target.dumps || target.notes.dumps.golden.isEmpty() ||
        !result.dumps->run.sources.front().isResult)
        return false;
    const auto partsOfPath = [](const QString& path) { return QDir::fromNativeSeparators(path).split('/'); };
    const QStringList own = partsOfPath(target.sources.path);
    const auto shared = [&](const QString& path) {
        const QStringList other = partsOfPath(path);
        return std::ranges::mismatch(own, other).in1 - own.begin();
    };
    const auto isOfTarget = [&](const model::DumpSource& one) {
        return std::ranges::any_of(target.dumps->run.sources, [&](const model::DumpSource& side) {
            return side.rank == one.rank && (!one.step || !side.step || side.step == one.step);
        });
    };
    return shared(result.sources.path) >= std::max<qsizetype>(2, shared(target.notes.dumps.golden)) &&
           std::ranges::all_of(result.dumps->run.sources, isOfTarget);
}

class ReportBuilder {
    Q_DECLARE_TR_FUNCTIONS(ui::ReportBuilder)
public:
    ReportBuilder(Project& project, const ReportOptions& options)
        : m_options(options), m_workspace(project) {}

    std::optional<exporters::HtmlChapter> chapterOn(const JobPtr& job, const std::vector<JobPtr>& others) {
        m_workspace.showJob(job);
        m_workspace.narrow(nullptr, m_options.step);
        widgets::LatestTask::settle();
        const std::unique_ptr<DockArea> area = hiddenArea(job->kind());
        exporters::HtmlChapter chapter = headOf(*job);
        for (const JobPtr& other : others) {
            if (isResultOf(*other, *job))
                chapter.notes << tr("msprobe's result beside them has no chapter of its own: %1")
                                     .arg(QDir::toNativeSeparators(other->sources.path));
        }
        for (PageView* page : reportedPages(*area, *job, m_workspace.baseline() != nullptr)) {
            if (m_options.proceed &&
                !m_options.proceed(tr("%1: %2").arg(job->sources.name, page->windowTitle())))
                return std::nullopt;
            page->raise();
            widgets::LatestTask::settle();
            if (page->message().isEmpty())
                chapter.sections.push_back(sectionOf(*page));
            else if (page->objectName() == "compare") // it was asked for, so its reason counts
                chapter.sections.push_back({page->windowTitle(), {{{}, {page->message()}}}});
            if (page->objectName() == "advice" && !page->tables().empty()) {
                // The evidence moves the selection, and with it the page.
                const model::Table findings = page->tables().front();
                std::optional<exporters::HtmlSection> path = pathSection(*area);
                addEvidence(*area, findings, chapter);
                if (path)
                    chapter.sections.push_back(std::move(*path));
            }
        }
        chapter.diagnostics = job->diagnostics;
        return chapter;
    }

private:
    std::unique_ptr<DockArea> hiddenArea(model::Stage stage) {
        // Views follow a change of job, so they must be there before it.
        const Selection shown = m_workspace.selection();
        m_workspace.showJob(nullptr);
        std::unique_ptr<DockArea> area(partsOf(stage).makeArea(m_workspace));
        area->setAttribute(Qt::WA_DontShowOnScreen);
        area->setAttribute(Qt::WA_QuitOnClose, false);
        area->setFixedSize(reportedPageSize);
        area->show();
        for (View* view : area->views())
            view->setVisible(area->isPage(view->objectName()));
        m_workspace.showJob(shown.job);
        m_workspace.narrow(nullptr, shown.step);
        widgets::LatestTask::settle();
        return area;
    }

    exporters::HtmlChapter headOf(const Job& job) const {
        exporters::HtmlChapter chapter{tr("%1: %2").arg(guideTo(job.kind()).title, job.sources.name)};
        const JobPtr baseline = m_workspace.baseline();
        const QString other = baseline ? baseline->sources.path : job.notes.dumps.golden;
        if (job.sources.path.startsWith(":/"))
            chapter.notes = {tr("This data is simulated.")};
        else
            chapter.notes = {QDir::toNativeSeparators(job.sources.path),
                             other.isEmpty() ? other : tr("Against %1").arg(QDir::toNativeSeparators(other))};
        widgets::LatestTask task;
        task.run(verdictOn(m_workspace.job(), m_workspace.project().threads()),
                 [&](const JobVerdict& verdict) {
                     chapter.verdict = {verdict.tone, {verdict.headline}};
                 });
        widgets::LatestTask::settle();
        return chapter;
    }

    static exporters::HtmlPicture timelinePicture(const DockArea& area, const QString& description) {
        return asPicture(area.view("timeline")->widget()->grab().toImage(), description);
    }

    // None without a timeline that has work.
    static std::optional<exporters::HtmlSection> pathSection(DockArea& area) {
        const auto* view = qobject_cast<PathView*>(area.view("path"));
        PathState& state = view->state();
        state.require();
        area.view("timeline")->raise();
        widgets::LatestTask::settle();
        const analysis::path::PathSetPtr set = state.answer() ? state.answer()->set : nullptr;
        if (!set)
            return std::nullopt;
        if (state.answer()->overlay->visits.size() > 1) // room for a second rank
            area.setFixedHeight(reportedPageSize.height() * 3 / 2);
        state.setShown(true);
        widgets::LatestTask::settle();
        exporters::HtmlSection section{
            view->windowTitle(),
            {{{}, {widgets::qt(analysis::path::pathSentence(*set))}}},
            {timelinePicture(area, view->windowTitle())},
            {analysis::path::kindTable({set}), analysis::path::operatorTotalTable({set})}};
        state.setShown(false);
        area.setFixedSize(reportedPageSize);
        return section;
    }

    // The timeline where each of the first findings shows.
    void addEvidence(const DockArea& area, const model::Table& findings, exporters::HtmlChapter& chapter) {
        const model::Column* title = findings.column("title");
        for (std::size_t row = 0; findings.evidence && row < std::min(findings.rowCount, picturedFindings);
             ++row) {
            const model::SliceRef slice = findings.evidence(row);
            if (!slice || !m_workspace.aligned().find(slice.rank.get()))
                continue;
            area.view("timeline")->raise();
            widgets::LatestTask::settle();
            m_workspace.jumpTo(slice, Spotlight::Whole);
            widgets::LatestTask::settle();
            const QString name =
                tr("In the timeline: %1").arg(widgets::qt(model::exactText(title->value(row))));
            chapter.sections.push_back({name, {}, {timelinePicture(area, name)}});
        }
    }

    const ReportOptions& m_options;
    Workspace m_workspace;
};

} // namespace

std::optional<exporters::HtmlReport> buildReport(Project& project, const ReportOptions& options) {
    exporters::HtmlReport report{{}, widgets::theme().mode == widgets::ThemeMode::Dark, reportedRows};
    ReportBuilder builder(project, options);
    for (const model::Stage stage : allStages) {
        std::vector<JobPtr> jobs = leadingJobs(project, stage);
        std::erase_if(jobs, [&](const JobPtr& job) { return options.onlyStarted && !job->started; });
        for (const JobPtr& job : jobs) {
            if (std::ranges::any_of(jobs, [&](const JobPtr& other) { return isResultOf(*job, *other); }))
                continue;
            std::optional<exporters::HtmlChapter> chapter = builder.chapterOn(job, jobs);
            if (!chapter)
                return std::nullopt;
            report.chapters.push_back(std::move(*chapter));
        }
    }
    if (!report.chapters.empty())
        std::ranges::copy(project.importDiagnostics(),
                          std::back_inserter(report.chapters.front().diagnostics));
    return report;
}

} // namespace ui
