// Times building, expanding and drawing the graph of two dumps.
#include "analysis/accuracy/run_comparison.h"
#include "analysis/graph/diagram_builder.h"
#include "importers/discovery.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"
#include "ui/graph/graph_content.h"

#include <QCoreApplication>
#include <QWheelEvent>

namespace benchmark {
namespace {

// The same calls, with the first 10,000 directly in one module and the rest in another.
model::DumpRun flattened(model::DumpRun run) {
    run.sources.front().load = [load = run.sources.front().load](model::Diagnostics& diagnostics,
                                                                 const std::stop_token& stop) {
        const auto dump = std::const_pointer_cast<model::Dump>(load(diagnostics, stop));
        const std::array modules{dump->strings.intern("Module.wide.Wide.forward.0"),
                                 dump->strings.intern("Module.rest.Rest.forward.0")};
        dump->structure = {{modules[0], 0}, {modules[1], 0}};
        for (std::size_t call = 0; call < dump->calls.size(); ++call) {
            dump->calls[call].parent = modules[call < 10'000 ? 0 : 1];
            dump->structure.emplace_back(dump->calls[call].name, dump->calls[call].parent);
        }
        return dump;
    };
    return run;
}

void measureCanvas(widgets::GraphCanvas& canvas, const model::Diagram& diagram) {
    QImage image(canvas.size(), QImage::Format_RGB32);
    const auto wheel = [&](int angle, Qt::KeyboardModifiers modifiers) {
        QWheelEvent event({400, 500}, {}, {}, {0, angle}, Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &event);
    };
    for (const bool allOpen : {false, true}) {
        const QString how = allOpen ? "all open" : "as it opens";
        const double first = millisecondsOf([&] {
            canvas.setOpen(0, allOpen, true);
            canvas.render(&image);
        });
        std::vector<double> expansions{first};
        for (std::uint32_t box = 1; expansions.size() < 60 && box < diagram.boxes.size();
             box += 1 + box / 8) {
            for (const bool open : {false, true})
                expansions.push_back(millisecondsOf([&] {
                    canvas.showBox({box, 0});
                    canvas.setOpen(box, open);
                    canvas.render(&image);
                }));
        }
        report("slowest expansion with its frame, " + how, percentile(expansions, 100), 50,
               QString("%1 boxes in sight").arg(canvas.scene().layout.shown().size()));
        std::vector<double> frames;
        for (int frame = 0; frame < 600; ++frame) {
            wheel(frame % 200 < 100 ? -15 : 15, Qt::ControlModifier);
            wheel(frame < 300 ? -120 : 120, {});
            frames.push_back(millisecondsOf([&] { canvas.render(&image); }));
        }
        report("frame p99, " + how, percentile(frames, 99), 16,
               QString("median %1 ms").arg(percentile(frames, 50), 0, 'f', 1));
    }
}

void measureGraphOf(const analysis::ComparisonPtr& comparison) {
    widgets::GraphCanvas canvas;
    canvas.resize(1920, 1080);
    analysis::PicturedGraph pictured;
    timeQuestion("build and lay out both graphs", 1000, "boxes", [&] {
        pictured.graph = std::make_shared<const analysis::ComparedGraph>(
            analysis::graphOf(comparison, model::defaultThreadCount()));
        pictured.diagram = std::make_shared<const model::Diagram>(analysis::diagramOf(*pictured.graph));
        canvas.setContent(ui::graphContent(pictured, canvas), false);
        return std::ssize(pictured.diagram->boxes);
    });
    measureCanvas(canvas, *pictured.diagram);
}

} // namespace

bool measureGraph(const QString& target, const QString& golden) {
    const std::vector<model::DumpRun> targets = importers::discover({target}).dumps;
    const std::vector<model::DumpRun> goldens = importers::discover({golden}).dumps;
    if (targets.size() != 1 || goldens.size() != 1)
        return false;
    for (const bool flat : {false, true}) {
        QTextStream(stdout) << (flat ? "the same calls in modules of 10,000 and 90,000 children\n"
                                     : "as dumped, 1920x1080\n");
        const analysis::RunComparison run = analysis::compareRuns({flat ? flattened(targets[0]) : targets[0],
                                                                   flat ? flattened(goldens[0]) : goldens[0],
                                                                   {},
                                                                   {},
                                                                   model::defaultThreadCount()});
        if (run.kept.empty())
            return false;
        measureGraphOf(run.kept.begin()->second);
    }
    return true;
}

} // namespace benchmark
