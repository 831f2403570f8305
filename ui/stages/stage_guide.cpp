#include "ui/stages/stage_guide.h"

#include "analysis/accuracy/accuracy_words.h"
#include "analysis/accuracy/call_tree.h"
#include "analysis/advice/advice_tables.h"
#include "analysis/cluster/stragglers.h"
#include "ui/cluster/cluster_source.h"
#include "widgets/text.h"

#include <QCoreApplication>

namespace ui {
namespace {

class Guide {
    Q_DECLARE_TR_FUNCTIONS(ui::Guide)
};

// The straggler, if there is one, and otherwise the first piece of advice.
JobVerdict verdictOnProfile(const std::vector<model::RankPtr>& ranks, const ClusterSource& source,
                            int threads, const std::stop_token& stop) {
    using Tone = model::RowLook::Tone;
    analysis::advice::Request request{.cluster = source.make(threads, stop), .threads = threads};
    if (request.cluster) {
        if (const analysis::ClusterVerdict verdict = analysis::judgeCluster(*request.cluster);
            !verdict.stragglers.empty())
            return {Tone::Warning, widgets::qt(verdict.headline)};
    }
    if (!ranks.empty())
        request.graph = std::make_shared<const analysis::path::DependencyGraph>(ranks, request.cluster.get(),
                                                                                threads, stop);
    if (stop.stop_requested())
        return {};
    const analysis::advice::Advice advice = analysis::advice::advise(request, stop);
    return {advice.standsOut()  ? Tone::Warning
            : advice.stepNs > 0 ? Tone::Good
                                : Tone::Quiet,
            widgets::qt(analysis::advice::answerOf(advice).headline)};
}

// Away from its page, nothing else says that a verdict rests on damaged or mismatched files.
JobVerdict verdictOnStage(const StageAnswer& answer) {
    using Tone = model::RowLook::Tone;
    const auto worst = std::ranges::max_element(answer.diagnostics, {}, &model::Diagnostic::severity);
    if (worst == answer.diagnostics.end() || worst->severity == model::Severity::Note)
        return {answer.tone, widgets::qt(answer.headline)};
    return {answer.tone == Tone::Good ? Tone::Warning : answer.tone,
            Guide::tr("%1 Its data has problems: see Messages.").arg(widgets::qt(answer.headline))};
}

} // namespace

StageGuide guideTo(model::Stage stage) {
    const QString samples = sampleStagesPath();
    switch (stage) {
    case model::Stage::Migration:
        return {Guide::tr("Port the script"),
                Guide::tr("Drop the migration tool's *_analysis or *_msft folder."),
                "./pytorch_analyse.sh -i my_project -o reports -v 2.6.0\n"
                "./pytorch_gpu2npu.sh -i my_project -o ported -v 2.6.0",
                samples + "/migration"};
    case model::Stage::Config:
        return {Guide::tr("Check that both sides are configured alike"),
                Guide::tr("Drop the two config_check packs, or their result.xlsx."),
                "from msprobe.core.config_check import ConfigChecker\n"
                "ConfigChecker.apply_patches(\"pytorch\")\n"
                "ConfigChecker(model, [\"train.sh\"], \"npu.zip\", \"pytorch\")",
                samples + "/config"};
    case model::Stage::Monitor:
        return {Guide::tr("Watch training"),
                Guide::tr("Drop the monitor's output folder, even while it is written."),
                "from msprobe.core.monitor_v2.trainer import TrainerMonitorV2\n"
                "monitor = TrainerMonitorV2(\"monitor_v2_config.json\")\n"
                "monitor.start(model=model, optimizer=optimizer)",
                samples + "/monitor"};
    case model::Stage::Precheck:
        return {Guide::tr("Pre-check the operators"),
                Guide::tr("Drop acc_check's CSV files, from the NPU and from the GPU."),
                "msprobe acc_check -api_info dump/step0/rank0/dump.json -o npu\n"
                "msprobe acc_check -api_info dump/step0/rank0/dump.json -o gpu",
                samples + "/precheck"};
    case model::Stage::Accuracy:
        return {Guide::tr("Compare dumps"),
                Guide::tr("Drop one msprobe dump, two to compare, a result or a tensor."),
                "from msprobe.pytorch import PrecisionDebugger\n"
                "debugger = PrecisionDebugger(task=\"statistics\", level=\"mix\", dump_path=\"dump\")\n"
                "debugger.start(model); train_step(); debugger.stop(); debugger.step()",
                sampleDumpsPath()};
    case model::Stage::Speed: break;
    }
    return {Guide::tr("Tune the speed"),
            Guide::tr("Drop an Ascend profiler folder or PyTorch traces, of any ranks."),
            "from torch_npu import profiler  # GPU: from torch import profiler\n"
            "with profiler.profile(record_shapes=True, profile_memory=True,\n"
            "        schedule=profiler.schedule(wait=1, warmup=1, active=3),\n"
            "        on_trace_ready=profiler.tensorboard_trace_handler(\"prof\")) as p:\n"
            "    for batch in loader: train_step(batch); p.step()",
            samplePath()};
}

QString headingOf(model::Stage stage) {
    switch (stage) {
    case model::Stage::Migration: return Guide::tr("Migration");
    case model::Stage::Config: return Guide::tr("Configuration");
    case model::Stage::Monitor: return Guide::tr("Monitor");
    case model::Stage::Precheck: return Guide::tr("API pre-check");
    case model::Stage::Accuracy: return Guide::tr("Dumps");
    case model::Stage::Speed: break;
    }
    return Guide::tr("Profiles");
}

std::vector<JobPtr> leadingJobs(const Project& project, model::Stage stage) {
    const auto otherSideOf = [&](const JobPtr& job) {
        const JobPtr baseline = project.baselineOf(job);
        return baseline ? baseline->sources.path : job->notes.dumps.golden;
    };
    std::vector<JobPtr> jobs;
    std::ranges::copy_if(project.jobs(), std::back_inserter(jobs), [&](const JobPtr& job) {
        return job->kind() == stage &&
               (!otherSideOf(job).isEmpty() || std::ranges::none_of(project.jobs(), [&](const JobPtr& other) {
                   return other->kind() == stage && otherSideOf(other) == job->sources.path;
               }));
    });
    return jobs;
}

std::function<JobVerdict(const std::stop_token&)> verdictOn(const JobPtr& open, int threads) {
    const Job& job = *open;
    using Tone = model::RowLook::Tone;
    JobVerdict known{Tone::Quiet, job.isLoading() ? Guide::tr("Reading…") : Guide::tr("Not read yet.")};
    if (job.stage && job.stage->answer) {
        known = verdictOnStage(*job.stage->answer);
    } else if (job.dumps && job.dumps->result) {
        const analysis::RunAnswer answer = analysis::answerOf(*job.dumps->result);
        known = {analysis::toneOf(answer.verdict, {}), widgets::qt(answer.headline)};
    } else if (!job.isLoading() && (job.cluster || !job.ranks().empty())) {
        return [ranks = job.ranks(), source = clusterSourceOf(open), threads](const std::stop_token& stop) {
            return verdictOnProfile(ranks, source, threads, stop);
        };
    } else if (const auto error =
                   std::ranges::find(job.diagnostics, model::Severity::Error, &model::Diagnostic::severity);
               error != job.diagnostics.end() && !job.isLoading()) {
        known = {Tone::Error, widgets::qt(error->message)};
    }
    return [known](const std::stop_token&) { return known; };
}

} // namespace ui
