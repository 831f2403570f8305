#include "app/table_command.h"

namespace app {
namespace {

template <typename Enum>
std::optional<Enum> enumOption(const QCommandLineParser& parser, const QString& name,
                               const QStringList& choices) {
    const std::optional<int> choice = choiceOption(parser, name, choices);
    return choice ? std::optional(static_cast<Enum>(*choice)) : std::nullopt;
}

int runOperators(const QCommandLineParser& parser) {
    const auto of = enumOption<analysis::OperatorsOf>(
        parser, "of", {"kernels", "host", "slices", "compute", "collectives", "copies", "runtime"});
    const analysis::OperatorQuery query{
        .by = enumOption<analysis::GroupBy>(parser, "by",
                                            {"name", "type", "shape", "module", "core", "operator", "stack"})
                  .value_or(analysis::GroupBy::Name),
        .computeClass = enumOption<model::ComputeClass>(
            parser, "class", {"matmul", "attention", "convolution", "vector", "other"}),
        .phase = enumOption<analysis::Phase>(parser, "phase", {"forward", "backward", "optimiser"}),
        .counters = parser.isSet("counters")};
    const std::optional<model::TimeRange> range = rangeOption(parser);
    return printTables(Narrowing::from(parser), Output::from(parser),
                       [&](const Question& question) { return operatorsOf(question, of, query, range); });
}

} // namespace

std::vector<model::Table> listOperators(const Question& question) {
    return operatorsOf(question, {}, {}, {});
}

Command operatorsCommand() {
    const QList<QCommandLineOption> own{
        {"of",
         Cli::tr("kernels (with collectives; the default where there are any), compute, collectives, copies, "
                 "host, runtime or slices."),
         "WHAT"},
        {"by", Cli::tr("name (the default), type, shape, core, module, operator or stack."), "KEY"},
        {"class", Cli::tr("Only matmul, attention, convolution, vector or other."), "CLASS"},
        {"phase", Cli::tr("Only forward, backward or optimiser."), "PHASE"},
        {"counters", Cli::tr("Add the hardware counters.")}};
    return {"operators", Cli::tr("Time by name, type, shape, core or module, largest first."),
            own + rangeOptions() + Output::options() + Narrowing::options(), runOperators};
}

} // namespace app
