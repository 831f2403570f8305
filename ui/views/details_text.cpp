#include "ui/views/details_text.h"

#include "analysis/attribution/attribution.h"
#include "model/relations.h"
#include "ui/views/html_page.h"
#include "widgets/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontMetrics>

#include <cmath>

namespace ui {
namespace {

using widgets::durationText;
using widgets::qt;

class DetailsPage : public HtmlPage {
    Q_DECLARE_TR_FUNCTIONS(ui::DetailsPage)
public:
    static QString link(const model::Rank& rank, model::SliceId id) {
        return QString("<a href='slice:%1' style='text-decoration:none; color:%2'>%3</a>")
            .arg(QString::number(id), widgets::theme().accent.name(),
                 escaped(widgets::shortened(qt(rank.name(id)), 110)));
    }

    void timing(const model::RankOnAxis& on, model::SliceId id, const analysis::SliceDetails* details) {
        const model::Rank& rank = *on.rank;
        const model::Step* step = rank.stepOf(id);
        title(qt(rank.name(id)));
        if (rank.slices.kind[id] != model::SliceKind::Instant) {
            field(tr("Duration"), qt(model::formatTime(rank.slices.durationNs[id])));
            if (!model::isDeviceWork(rank.slices.kind[id]))
                field(tr("Self time"), qt(model::formatTime(rank.slices.selfNs[id])));
        }
        origin(rank, id, details);
        label(rank, id);
        if (rank.launchOf(id)) {
            hops(rank, id);
            heading(tr("Place"));
        }
        field(tr("Start"), qt(model::formatTime(rank.slices.startNs[id] - on.shiftNs)));
        field(tr("Raw start, ns"), QString::number(rank.slices.startNs[id]));
        field(tr("Category"), qt(rank.category(id)));
        field(tr("Where"),
              step ? tr("%1, step %2").arg(qt(rank.label), QString::number(step->number)) : qt(rank.label));
        field(tr("Track"), qt(rank.trackTitle(rank.trackOf(id))));
        if (rank.slices.parent[id] != model::noSlice)
            row(tr("Inside"), link(rank, rank.slices.parent[id]));
    }

    // Where it comes from, which is what a jump from a table is for.
    void origin(const model::Rank& rank, model::SliceId id, const analysis::SliceDetails* details) {
        if (const model::Launch* launch = rank.launchOf(id); launch && launch->op != model::noSlice)
            row(tr("Launched by"), link(rank, analysis::calledOperator(rank, launch->op)));
        if (!details)
            return;
        field(tr("Module"), qt(details->module).replace('/', " / "));
        if (!details->ownLine.empty())
            row(tr("Python"), frameHtml(qt(details->ownLine)));
    }

    void label(const model::Rank& rank, model::SliceId id) {
        const model::Label& own = rank.labelOf(id);
        const auto list = [&](model::StringId text) { return qt(rank.strings[text]).replace(';', "; "); };
        field(tr("Type"), own.type != own.name && model::isDeviceWork(rank.slices.kind[id])
                              ? qt(rank.strings[own.type])
                              : QString());
        field(tr("Core"), qt(rank.strings[own.core]));
        field(tr("Inputs"), list(own.shapes));
        field(tr("Dtypes"), list(own.dtypes));
        field(tr("Formats"), list(own.formats));
        field(tr("Outputs"), list(own.outputShapes));
        field(tr("Size"), own.bytes ? widgets::bytesText(*own.bytes) : QString());
    }

    void hardwareCounters(const analysis::SliceDetails& details) {
        if (!details.hardwareCounters.empty())
            heading(tr("Hardware counters"));
        for (const auto& [name, value] : details.hardwareCounters) {
            const bool isTime = name.ends_with("_ns") && std::abs(value) < model::maxDurationNs;
            row(qt(name).chopped(isTime ? 3 : 0),
                escaped(isTime ? durationText(std::llround(value)) : qt(model::formatNumber(value))), 10);
        }
    }

    // Each with the time from the start of the one before.
    void hops(const model::Rank& rank, model::SliceId work) {
        heading(tr("From the operator to the device"));
        const std::vector<model::SliceId> all = model::launchHops(rank, work);
        bool backwards = false;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const model::Nanos delayNs =
                i > 0 ? rank.slices.startNs[all[i]] - rank.slices.startNs[all[i - 1]] : 0;
            backwards = backwards || (delayNs < 0 && all[i] == work);
            row(i == 0 ? "0" : (delayNs >= 0 ? "+" : "") + durationText(delayNs),
                all[i] == work ? escaped(tr("starts on the device")) : link(rank, all[i]));
        }
        if (const model::SliceId before = model::workBefore(rank, work);
            before != model::noSlice && rank.slices.endNs(before) < rank.slices.startNs[work])
            field(tr("Idle before it"), durationText(rank.slices.startNs[work] - rank.slices.endNs(before)));
        if (backwards)
            note(tr("It seems to start before its launch, as the host and device clocks differ."));
    }

    void relations(const model::Rank& rank, model::SliceId id) {
        constexpr std::size_t mostListed = 30;
        const model::Launch* launch = rank.launchOf(id);
        for (const model::Direction direction : {model::Direction::Backward, model::Direction::Forward}) {
            std::vector<model::Arrow> arrows = model::arrowsAt(rank, id, direction);
            std::erase_if(arrows, [&](const model::Arrow& arrow) {
                return launch && (arrow.flow.from == launch->op || arrow.flow.from == launch->call);
            });
            if (!arrows.empty())
                heading(direction == model::Direction::Forward ? tr("Flows to") : tr("Flows from"));
            for (std::size_t i = 0; i < std::min(arrows.size(), mostListed); ++i)
                line(link(rank, arrows[i].farEnd(direction)) + ' ' + quiet(escaped(qt(arrows[i].kind))));
            if (arrows.size() > mostListed)
                note(tr("%1 more. Ctrl+[ and Ctrl+] list them all.").arg(arrows.size() - mostListed));
        }
    }

    void arguments(const QString& name, const model::Arguments& arguments) {
        if (!arguments.empty())
            heading(name);
        for (const model::Argument& argument : arguments) {
            if (!isStack(argument))
                row(qt(argument.key), escaped(qt(argument.value).remove('\r').replace(";\n", "; ")), 8);
        }
    }

    // The recorded text if there is one, else the frames on the timeline.
    void stack(const model::Rank& rank, const analysis::SliceDetails& details) {
        for (const model::Arguments* arguments : {&details.arguments, &details.launcherArguments}) {
            if (const auto found = std::ranges::find_if(*arguments, isStack); found != arguments->end()) {
                heading(tr("Call stack"));
                for (const QString& frame : qt(found->value).split(';', Qt::SkipEmptyParts).mid(0, 500))
                    line(frameHtml(frame.trimmed()));
                return;
            }
        }
        if (!details.pythonStack.empty())
            heading(tr("Python stack"));
        for (const model::SliceId frame : details.pythonStack)
            line(link(rank, frame));
    }

    void area(const model::Area& area) {
        title(tr("Area"));
        field(tr("Width"), qt(model::formatTime(area.time.durationNs())));
        field(tr("Start"), qt(model::formatTime(area.time.startNs)));
        field(tr("End"), qt(model::formatTime(area.time.endNs)));
        field(tr("Ranks", "how many"),
              QString::number(std::ranges::count_if(area.parts, [](const model::AreaPart& part) {
                  return !part.rows.empty() || !part.counters.empty();
              })));
        heading(tr("What next"));
        note(tr("Drag an edge to adjust it, and tick tracks to add them. Shift+Z zooms to it, Shift+M keeps "
                "it as a range, and Shift+L limits search and flows to it."));
    }

    void job(const Job& job) {
        const std::vector<model::RankPtr> ranks = job.ranks();
        title(job.sources.name);
        if (job.sources.path == samplePath())
            note(tr("This job is simulated. No device ran it."));
        if (ranks.empty())
            return;
        const model::Rank& first = *ranks.front();
        std::int64_t slices = 0;
        for (const model::RankPtr& rank : ranks)
            slices += rank->recordedSlices().end;
        field(tr("Ranks", "how many"), ranks.size() == job.members.size()
                                           ? QString::number(ranks.size())
                                           : tr("%1, with the timelines of %2")
                                                 .arg(widgets::countText(std::ssize(job.members)),
                                                      widgets::countText(std::ssize(ranks))));
        field(tr("Format"), first.format == "kineto"                ? tr("PyTorch Kineto")
                            : first.format.starts_with("ascend")    ? tr("Ascend profiler")
                            : first.format.starts_with("mindspore") ? tr("MindSpore profiler")
                                                                    : tr("Chrome trace"));
        field(tr("Device"), qt(first.deviceName));
        field(tr("Level"), qt(first.level));
        field(tr("Not recorded"), widgets::listText(lacksOf(first)));
        std::set<int> steps;
        for (const model::Step& step : first.steps)
            steps.insert(step.number);
        for (const model::RecordedStep& step : first.recordedSteps) {
            if (step.number)
                steps.insert(*step.number);
        }
        field(tr("Steps"),
              steps.empty() ? tr("none marked")
              : steps.size() == 1
                  ? tr("step %1 only").arg(*steps.begin())
                  : tr("%1, from %2 to %3").arg(steps.size()).arg(*steps.begin()).arg(*steps.rbegin()));
        field(tr("Events"), widgets::countText(slices));
        field(tr("Path"),
              job.sources.path == samplePath() ? QString() : QDir::toNativeSeparators(job.sources.path));
        heading(tr("In the timeline"));
        field(tr("Click"), tr("See a slice here"));
        field(tr("Drag"), tr("Measure an area"));
        field(tr("W, S"), tr("Zoom at the pointer"));
        field(tr("A, D"), tr("Pan"));
        field(tr("F"), tr("Frame the selection"));
        field(tr("/"), tr("Search"));
        field(tr("?"), tr("All keys"));
    }

private:
    static QStringList lacksOf(const model::Rank& rank) {
        const bool shapes = std::ranges::any_of(
            rank.labels, [](const model::Label& label) { return label.shapes != 0 && !label.bytes; });
        const std::pair<bool, QString> topics[] = {
            {rank.hasTrack(model::TrackRole::Compute), tr("kernels")},
            {rank.hasTrack(model::TrackRole::Framework), tr("host operators")},
            {shapes, tr("shapes")},
            {rank.hasTrack(model::TrackRole::PythonStack), tr("Python frames")},
            {!rank.memory.empty(), tr("memory")}};
        QStringList lacks;
        for (const auto& [recorded, name] : topics) {
            if (!recorded)
                lacks << name;
        }
        return lacks;
    }
    static bool isStack(const model::Argument& argument) {
        return argument.key == "Call stack" && !argument.value.empty();
    }
    // "/long/path/file.py(12): function", with the folders made quiet.
    static QString frameHtml(const QString& frame) {
        const qsizetype file = std::max(frame.lastIndexOf('/'), frame.lastIndexOf('\\')) + 1;
        return escaped(frame.mid(file)) +
               (file > 0 ? "<br><small>" + quiet(escaped(frame.left(file))) + "</small>" : "");
    }
};

} // namespace

QString sliceHtml(const model::RankOnAxis& on, model::SliceId id, const analysis::SliceDetails* details) {
    DetailsPage page;
    page.timing(on, id, details);
    page.relations(*on.rank, id);
    if (details) {
        page.hardwareCounters(*details);
        page.arguments(DetailsPage::tr("Arguments"), details->arguments);
        page.arguments(DetailsPage::tr("Arguments of the operator"), details->launcherArguments);
        if (!details->error.empty())
            page.note(qt(details->error));
        page.stack(*on.rank, *details);
    }
    return page.finish();
}

QString areaHtml(const model::Area& area) {
    DetailsPage page;
    page.area(area);
    return page.finish();
}

QString jobHtml(const Job& job) {
    DetailsPage page;
    page.job(job);
    return page.finish();
}

} // namespace ui
