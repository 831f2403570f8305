#include "app/graph_command.h"

#include "analysis/graph/graph_counts.h"
#include "analysis/msprobe/vis_tables.h"
#include "app/dump_command.h"
#include "app/run_question.h"
#include "exporters/vis_writer.h"

namespace app {
namespace {

constexpr std::array graphMergingOptions{"rank_size", "pp", "vpp", "order"};

// To Qt, msprobe's --tp, which is a number of ranks, and its -tp are the same option.
void refuseGraphMerging(const QCommandLineParser& parser) {
    const bool splitsTensors =
        parser.values("tp").size() > 1 && QCoreApplication::arguments().contains("--tp");
    if (splitsTensors || choiceOption(parser, "file_type", {"db", "json"}) == 1 ||
        std::ranges::any_of(graphMergingOptions, [&](const char* name) { return parser.isSet(name); }))
        throw UsageError{
            Cli::tr("Stepscope does not merge the graphs of ranks, so it takes none of --rank_size, --tp, "
                    "--pp, --vpp, --order and --file_type json. Without them, each rank is "
                    "compared with the golden's of the same number.")};
}

// Takes the graphs by step, then rank.
class GraphFile {
public:
    GraphFile(const QString& folder, bool overflow) : m_writer(folder), m_tables(overflow) {}

    void add(const analysis::GraphPtr& graph) {
        if (std::exchange(m_step, graph->target.tree.dump->step) != graph->target.tree.dump->step)
            m_writer.update(m_tables.endStep());
        for (const model::Table& rows : m_tables.add(graph))
            m_writer.insert(rows);
        m_compared = m_compared || graph->hasGolden();
    }

    exporters::WrittenFiles finish() {
        m_writer.update(m_tables.endStep());
        m_writer.insert(m_tables.config());
        return m_writer.finish(m_compared ? "compare" : "build");
    }

private:
    exporters::VisWriter m_writer;
    analysis::VisTables m_tables;
    std::optional<int> m_step;
    bool m_compared = false;
};

int runGraphCommand(const QCommandLineParser& parser) {
    refuseGraphMerging(parser);
    const Output output = Output::from(parser);
    if (parser.isSet("o") && parser.value("o").isEmpty())
        throw UsageError{Cli::tr("-o needs a folder.")};
    exporters::Report report;
    const std::optional<analysis::RunQuestion> question =
        questionFrom(parser, output, {parser.value("o")}, report.diagnostics);
    if (!question)
        return printReport(std::move(report), output);
    std::optional<GraphFile> file;
    std::vector<analysis::GraphCounts> counts;
    const auto compared = [&](const analysis::DumpSummary&, const analysis::ComparisonPtr& comparison) {
        const auto graph =
            std::make_shared<const analysis::ComparedGraph>(analysis::graphOf(comparison, question->threads));
        std::ranges::copy(analysis::countNodes(*graph), std::back_inserter(counts));
        for (const analysis::GraphSide* side : {&graph->target, &graph->golden})
            std::ranges::copy(side->tree.diagnostics, std::back_inserter(report.diagnostics));
        if (parser.isSet("o"))
            (file ? *file : file.emplace(parser.value("o"), parser.isSet("oc"))).add(graph);
    };
    answerQuestion(*question, compared, report.diagnostics);
    const bool written = !file || reportFiles(file->finish(), report.diagnostics);
    if (!counts.empty())
        report.tables = {analysis::graphsTable(std::move(counts), parser.isSet("oc"))};
    const int status = printReport(std::move(report), output);
    return written ? status : Failed;
}

} // namespace

Command graphCommand() {
    const QList<QCommandLineOption> own{
        {{"tp", "target_path"},
         Cli::tr("The dump to check, in place of PATH. Or a graph file of msprobe's."),
         "PATH"},
        {{"gp", "golden_path"}, Cli::tr("The dump that is right, if there is one."), "PATH"},
        {{"o", "output_path"},
         Cli::tr("Write a .vis.db for msprobe's TensorBoard plug-in into this folder."),
         "DIR"},
        {{"oc", "overflow_check"}, Cli::tr("Give the nodes msprobe's overflow levels.")}};
    QList<QCommandLineOption> unlisted{
        QCommandLineOption(QStringList{"tensor_log", "is_print_compare_log"}),
        QCommandLineOption(QStringList{"progress_log", "is_print_progress_log"}),
        QCommandLineOption("file_type", {}, "TYPE")};
    for (const char* name : graphMergingOptions)
        unlisted.append(QCommandLineOption(name, {}, "N"));
    for (QCommandLineOption& option : unlisted)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return {"graph_visualize",
            Cli::tr("The modules and calls of a dump, or of two, and msprobe's graph file."),
            own + questionOptions() + unlisted + Output::options() + Narrowing::options(), runGraphCommand};
}

} // namespace app
