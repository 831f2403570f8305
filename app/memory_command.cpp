#include "analysis/memory/allocations.h"
#include "app/table_command.h"

namespace app {
namespace {

struct MemoryOptions {
    analysis::OriginBy by;
    std::optional<model::Nanos> atNs;
    bool allocations;
};

std::vector<model::Table> memoryTables(const Question& question, const MemoryOptions& options) {
    const analysis::Scope scope = question.scope();
    std::vector<analysis::PoolRef> mainPools;
    std::vector<analysis::PoolRef> allPools;
    std::vector<std::pair<analysis::PoolRef, analysis::MemoryMoment>> peaks;
    std::vector<std::pair<analysis::PoolRef, analysis::MemoryMoment>> moments;
    for (const model::RankOnAxis& on : scope.ranks) {
        for (std::size_t index = 0; index < on.rank->memory.size(); ++index)
            allPools.push_back({on, index});
        if (on.rank->memory.empty() || !on.rank->memory.front().allocated) {
            question.noteLack(*on.rank, model::Topic::Memory);
            continue;
        }
        const analysis::PoolRef& ref = mainPools.emplace_back(analysis::PoolRef{on});
        peaks.emplace_back(ref, analysis::peakOf(ref, scope.step));
        if (options.atNs)
            moments.emplace_back(ref, analysis::momentAt(ref, *options.atNs + on.shiftNs));
    }
    std::vector<model::Table> tables{analysis::peaksTable(scope.ranks, scope.step),
                                     analysis::aliveTable("alive_at_peak", peaks, options.by),
                                     analysis::stepLevelsTable(mainPools, scope.step),
                                     analysis::growthTable(mainPools, options.by),
                                     analysis::componentsTable(scope.ranks, scope.step)};
    if (options.atNs)
        tables.insert(tables.begin(), analysis::aliveTable("alive", moments, options.by));
    if (options.allocations)
        tables.push_back(analysis::allocationsTable(allPools, scope.step));
    return tables;
}

int runMemory(const QCommandLineParser& parser) {
    const MemoryOptions options{
        static_cast<analysis::OriginBy>(choiceOption(parser, "by", {"operator", "module"}).value_or(0)),
        timeOption(parser, "at"), parser.isSet("allocations")};
    return printTables(Narrowing::from(parser), Output::from(parser),
                       [options](const Question& question) { return memoryTables(question, options); });
}

} // namespace

Command memoryCommand() {
    const QList<QCommandLineOption> own{
        {"by", Cli::tr("Group blocks by operator (the default) or module."), "KEY"},
        {"at", Cli::tr("Also list what is alive at this time of the timeline, such as 1.5s."), "TIME"},
        {"allocations", Cli::tr("Also list every block.")}};
    return {"memory", Cli::tr("The peak, what is alive at it, and growth from step to step."),
            own + Output::options() + Narrowing::options(), runMemory};
}

} // namespace app
