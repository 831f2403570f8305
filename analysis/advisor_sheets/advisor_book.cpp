#include "analysis/advisor_sheets/advisor_book.h"

#include "analysis/advice/advice_tables.h"
#include "analysis/advisor_sheets/sheet_parts.h"
#include "analysis/words.h"
#include "model/text_tests.h"

namespace analysis::sheets::advisor {
namespace {

using advice::Area;
using advice::Finding;

// Where that tool writes the rank into a name, when it is given a cluster.
enum class RankMark : std::uint8_t { None, Before, After };

struct Category {
    std::string_view rule;
    const char* english;
    const char* chinese;
    Tables (*sheets)(const Source&) = nullptr;
    RankMark mark = RankMark::None;
};

constexpr Category categories[] = {
    {"environment", "Environment Variable Issues", "环境变量分析", environmentSheet},
    {"dynamic_shape", "Operator Dynamic Shape Issues", "动态shape算子", nullptr, RankMark::Before},
    {"aicpu", "AICPU Issues", "AICPU算子", aiCpuSheet, RankMark::Before},
    {"no_bound", "Operator No Bound Issues", "算子瓶颈", noBoundSheet, RankMark::Before},
    {"block_dim", "Block Dim Issues", "AICore核数", blockDimSheet, RankMark::Before},
    {"frequency", "AI Core Frequency Issues", "AIcore频率", frequencySheet, RankMark::After},
    {"cube", "Cube Operator Perf Analysis", "Cube算子性能分析", pipeSheet},
    {"flash_attention", "FA Operator Perf Analysis", "FA算子性能分析", pipeSheet},
    {"vector", "Vector Operator Perf Analysis", "Vector算子性能分析", pipeSheet},
    {"graph_fusion", "Fusion Issues", "融合问题", subgraphsSheet},
    {"affinity_api", "Affinity API Issues", "亲和API接口", affinitySheet},
    {"op_dispatch", "Operator Dispatch Issues", "算子下发", dispatchSheet},
    {"sync_stream", "Synchronize Stream Issues", "Synchronize Stream Issues"},
    {"sync_batchnorm", "SyncBatchNorm Issues", "SyncBatchNorm Issues"},
    {"gc", "GC Analysis", "GC分析", collectionsSheet},
    {"conjectured_gc", "Conjectured Gc", "Conjectured Gc", silencesSheet},
    {"fusible_sequence", "Fusible Operator Analysis", "可融合算子分析", sequenceSheets},
    {"dataloader", "Slow Dataloader Issues", "Slow Dataloader Issues"},
    {"memory_ops", "Memory Operator Issues", "Memory Operator Issues"},
    {"small_packets", "Packet Analysis", "包分析", packetsSheet},
    {"bandwidth_contention", "Bandwidth Contention Analysis", "带宽分析", contentionSheet},
    {"byte_alignment", "Byte Alignment Analysis", "字节对齐分析", alignmentSheet},
    {"retransmission", "Communication Retransmission Analysis", "通信重传分析", resendingSheet}};

constexpr std::size_t mostTuned = 10;

class BookWriter {
public:
    BookWriter(const Occasion& occasion, const advice::Advice& advice)
        : m_occasion(occasion), m_advice(advice) {}

    Book write() && {
        addStandingSheets();
        Tables own;
        for (const Finding& finding : m_advice.findings) {
            const std::string name = addFinding(finding);
            if (finding.details)
                own.emplace_back(*finding.details).name = name;
        }
        for (const auto& [rule, name] : m_standing) {
            if (std::ranges::count(m_advice.findings, rule, &Finding::rule) == 0)
                m_problems.push_back({name, withoutFinding(rule), {}, {}, {}, {}, {}, {}});
        }
        m_book.sheets.insert(m_book.sheets.begin(),
                             plainSheet(m_occasion.either("problems", "问题综述"),
                                        {"category", "description", "suggestion", "problem count",
                                         "total_time(us)", "time ratio", "income(us)", "income ratio"},
                                        std::move(m_problems)));
        std::ranges::move(own, std::back_inserter(m_book.sheets));
        return std::move(m_book);
    }

private:
    void addStandingSheets() {
        const auto add = [this](const char* rule, model::Table sheet, const char* name = nullptr) {
            sheet.name = name ? name : sheet.name;
            if (sheet.rowCount > 0)
                m_standing.emplace(rule, m_book.sheets.emplace_back(std::move(sheet)).name);
        };
        add("overall", summarySheet(m_occasion), m_occasion.either("Overall Summary", "整网耗时分析"));
        if (m_occasion.isCluster()) {
            add("slow_rank", ranksSheet(m_occasion), m_occasion.either("slow rank", "慢卡分析"));
            add("slow_link", linksSheet(m_occasion), m_occasion.either("slow link", "慢链路分析"));
        }
        const std::vector<Area>& areas = m_occasion.request.areas;
        if (areas.empty() || areas.front() == Area::Computation)
            add("kernel_compare", comparisonSheet(m_occasion, true));
        if (areas.empty() || areas.front() == Area::Schedule)
            add("api_compare", comparisonSheet(m_occasion, false));
    }

    std::string withoutFinding(const std::string& rule) const {
        return rule == "overall" ? advice::answerOf(m_advice).headline
                                 : Words::tr("The sheet of this name has the figures.");
    }

    // Returns the name for its own table.
    std::string addFinding(const Finding& finding) {
        const auto* category = std::ranges::find(categories, finding.rule, &Category::rule);
        if (category == std::end(categories)) {
            const auto standing = m_standing.find(finding.rule);
            addProblem(finding, standing != m_standing.end() ? standing->second : finding.rule);
            return finding.rule;
        }
        std::string name = m_occasion.either(category->english, category->chinese);
        std::string before;
        if (m_occasion.isCluster() && finding.rank && category->mark != RankMark::None) {
            const std::string number = std::to_string(*finding.rank);
            const std::string mark = m_occasion.chinese ? number + "号卡" : "RANK " + number + ' ';
            name = category->mark == RankMark::After ? name + mark : mark + model::lowerAscii(name);
            before = category->mark == RankMark::Before ? "Rank " + number + ' ' : "";
        }
        addProblem(finding, name);
        if (!category->sheets || !finding.details)
            return name;
        for (model::Table& sheet : category->sheets({m_occasion, finding, before + name})) {
            if (category->mark == RankMark::Before)
                noteKernels(finding, sheet);
            m_book.sheets.push_back(std::move(sheet));
        }
        return finding.rule;
    }

    void addProblem(const Finding& finding, const std::string& category) {
        const bool saves = finding.savingNs && m_advice.stepNs > 0;
        m_problems.push_back(
            {category,
             finding.title + ". " + finding.seen + ' ' + finding.against,
             "1. " + finding.change,
             finding.details ? model::toCell(finding.details->rowCount) : model::Cell{},
             {},
             {},
             saves ? inUs(*finding.savingNs) : model::Cell{},
             saves ? roundedTo(inUs(*finding.savingNs) / inUs(m_advice.stepNs), 4) : model::Cell{}});
    }

    // Of a sheet with a row for each call. That tool's total is of all tasks, and its ratio the part of
    // these.
    void noteKernels(const Finding& finding, const model::Table& sheet) {
        const model::Slices& slices = finding.timeline->slices;
        model::Nanos allNs = 0;
        for (model::SliceId id = 0; id < finding.timeline->recordedSlices().end; ++id) {
            if (slices.kind[id] == model::SliceKind::Kernel ||
                slices.kind[id] == model::SliceKind::Collective)
                model::addDuration(allNs, slices.durationNs[id]);
        }
        double ownNs = 0;
        for (std::size_t row = 0; row < finding.details->rowCount; ++row)
            ownNs += numberIn(cellAt(*finding.details, "total_ns", row));
        SheetRow& problem = m_problems.back();
        problem[3] = model::toCell(sheet.rowCount);
        problem[4] = inUs(allNs);
        problem[5] = roundedTo(ownNs / std::max(1.0, static_cast<double>(allNs)), 4);
        for (std::size_t row = 0; finding.rule != "aicpu" && row < std::min(sheet.rowCount, mostTuned);
             ++row) {
            const std::string name = model::exactText(cellAt(sheet, "op_name", row));
            if (std::ranges::count(m_book.kernelsToTune, name) == 0)
                m_book.kernelsToTune.push_back(name);
        }
    }

    const Occasion& m_occasion;
    const advice::Advice& m_advice;
    std::map<std::string, std::string> m_standing; // the sheets that need no finding, by rule
    std::vector<SheetRow> m_problems;
    Book m_book;
};

} // namespace

Book bookOf(const advice::Request& request, const advice::Advice& advice, bool chinese,
            model::Diagnostics& diagnostics) {
    return BookWriter({request, chinese, diagnostics}, advice).write();
}

} // namespace analysis::sheets::advisor
