#include "app/advisor_files.h"

#include "analysis/compare/totals.h"
#include "app/command.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace app {
namespace {

using analysis::advice::Finding;

struct AdvisorSheet {
    std::string_view rule, english, chinese;
};

// Scripts look these up, so they are never translated.
constexpr AdvisorSheet advisorSheets[] = {
    {"environment", "Environment Variable Issues", "环境变量分析"},
    {"dynamic_shape", "Operator Dynamic Shape Issues", "动态shape算子"},
    {"aicpu", "AICPU Issues", "AICPU算子"},
    {"no_bound", "Operator No Bound Issues", "算子瓶颈"},
    {"block_dim", "Block Dim Issues", "AICore核数"},
    {"frequency", "AI Core Frequency Issues", "AIcore频率"},
    {"cube", "Cube Operator Perf Analysis", "Cube算子性能分析"},
    {"flash_attention", "FA Operator Perf Analysis", "FA算子性能分析"},
    {"vector", "Vector Operator Perf Analysis", "Vector算子性能分析"},
    {"graph_fusion", "fusion issues", "fusion issues"},
    {"affinity_api", "Affinity API Issues", "亲和API接口"},
    {"op_dispatch", "Operator Dispatch Issues", "算子下发"},
    {"sync_stream", "Synchronize Stream Issues", "Synchronize Stream Issues"},
    {"sync_batchnorm", "SyncBatchNorm Issues", "SyncBatchNorm Issues"},
    {"gc", "GC Analysis", "GC分析"},
    {"conjectured_gc", "ConjecturedGcAnalysis", "ConjecturedGcAnalysis"},
    {"fusible_sequence", "Fusible Operator Analysis", "可融合算子分析"},
    {"dataloader", "Slow Dataloader Issues", "Slow Dataloader Issues"},
    {"memory_ops", "Memory Operator Issues", "Memory Operator Issues"},
    {"small_packets", "Packet Analysis", "包分析"},
    {"bandwidth_contention", "Bandwidth Contention Analysis", "带宽分析"},
    {"byte_alignment", "Byte Alignment Analysis", "字节对齐分析"},
    {"retransmission", "Communication Retransmission Analysis", "通信重传分析"},
    {"slow_rank", "slow rank", "慢卡分析"},
    {"slow_link", "slow link", "慢链路分析"},
    {"kernel_compare", "Kernel compare of Target and Benchmark", "Kernel compare of Target and Benchmark"},
    {"api_compare", "Api compare of Target and Benchmark", "Api compare of Target and Benchmark"}};

// Our own rules go by their ids.
std::string advisorSheetName(const Finding& finding, bool chinese) {
    const auto* found = std::ranges::find(advisorSheets, finding.rule, &AdvisorSheet::rule);
    return std::string(found == std::end(advisorSheets) ? finding.rule
                       : chinese                        ? found->chinese
                                                        : found->english);
}

model::Table problemsSheet(const analysis::advice::Advice& advice, bool chinese) {
    using model::Cell;
    using model::Unit;
    const auto timeOf = [](const Finding& finding) {
        double timeNs = 0;
        for (const model::SliceId id : finding.evidence)
            timeNs += static_cast<double>(finding.timeline->slices.durationNs[id]);
        // A full list may have been cut, and its sum would mislead.
        return finding.evidence.empty() || finding.evidence.size() == analysis::advice::mostEvidence
                   ? Cell{}
                   : Cell{timeNs / 1000};
    };
    const auto stepNs = static_cast<double>(advice.stepNs);
    model::TableOf<Finding> of(chinese ? "问题综述" : "problems", advice.findings);
    of.add("category", "", Unit::Text,
           [chinese](const Finding& row) { return advisorSheetName(row, chinese); });
    of.add("description", "", Unit::Text,
           [](const Finding& row) { return row.title + ". " + row.seen + ' ' + row.against; });
    of.add("suggestion", "", Unit::Text, &Finding::change);
    of.add("problem count", "", Unit::Count, [](const Finding& row) {
        return row.details ? Cell{static_cast<std::int64_t>(row.details->rowCount)} : Cell{};
    });
    of.add("total_time(us)", "", Unit::Number, timeOf);
    of.add("time ratio", "", Unit::Number, [timeOf](const Finding& row) {
        const Cell timeUs = timeOf(row);
        return std::holds_alternative<double>(timeUs)
                   ? model::shareOf(1000 * std::get<double>(timeUs),
                                    static_cast<double>(row.timeline->viewTime.durationNs()))
                   : Cell{};
    });
    of.add("income(us)", "", Unit::Number, [](const Finding& row) {
        return row.savingNs ? Cell{static_cast<double>(*row.savingNs) / 1000} : Cell{};
    });
    of.add("income ratio", "", Unit::Number, [stepNs](const Finding& row) {
        return row.savingNs ? model::shareOf(static_cast<double>(*row.savingNs), stepNs) : Cell{};
    });
    return std::move(of.table);
}

model::Table overallSummarySheet(const analysis::compare::Totals& totals, bool chinese) {
    using Row = std::pair<std::string, model::Nanos>;
    const model::Nanos wholeNs = totals.endToEndNs();
    model::TableOf<Row> of(chinese ? "整网耗时分析" : "Overall Summary",
                           {{"Computing Time", totals.computingNs},
                            {"Uncovered Communication Time", totals.exposedCommunicationNs},
                            {"Free Time", totals.freeNs},
                            {"E2E Time", wholeNs}});
    of.add("Performance Index", "", model::Unit::Text, &Row::first);
    of.add("Duration(ms)", "", model::Unit::Number,
           [](const Row& row) { return static_cast<double>(row.second) / 1e6; });
    of.add("Duration Ratio", "", model::Unit::Number, [wholeNs](const Row& row) {
        return model::shareOf(static_cast<double>(row.second), static_cast<double>(wholeNs));
    });
    return std::move(of.table);
}

} // namespace

exporters::WrittenFiles writeAdvisorFiles(const AdvisorFiles& files,
                                          const analysis::advice::AdvicePtr& advice,
                                          const model::RankPtr& first, const exporters::Report& report) {
    exporters::Report book{{problemsSheet(*advice, files.chinese)}};
    if (const auto totals = first ? analysis::compare::totalsOf(first, advice->step) : std::nullopt)
        book.tables.push_back(overallSummarySheet(*totals, files.chinese));
    for (const Finding& finding : advice->findings) {
        if (finding.details)
            book.tables.emplace_back(*finding.details).name = advisorSheetName(finding, files.chinese);
    }
    const QDir folder(files.folder);
    if (!QDir().mkpath(folder.filePath("log")))
        return {{},
                Cli::tr("%1 cannot be written: the folder cannot be made.")
                    .arg(QDir::toNativeSeparators(folder.filePath("log")))};
    QString name;
    // A second run within the same second takes the next free one, and so replaces nothing.
    for (QDateTime time = QDateTime::currentDateTime();
         name.isEmpty() || folder.exists(name + ".html") || folder.exists("log/" + name + ".xlsx");
         time = time.addSecs(1))
        name = "mstt_advisor_" + QLocale::c().toString(time, u"yyyyMMddHHmmss");
    exporters::WrittenFiles written;
    for (const auto& [path, content] :
         {std::pair(folder.filePath("log/" + name + ".xlsx"), &std::as_const(book)),
          std::pair(folder.filePath(name + ".html"), &report)}) {
        if (written.error = exporters::exportReport(path, *content); !written.error.isEmpty())
            break;
        written.paths.append(path);
    }
    return written;
}

} // namespace app
