// `advisor`: what to fix and what that saves; and msprof-analyze's command line.
#include "analysis/advice/advice_tables.h"
#include "analysis/advice/job_rules.h"
#include "app/advisor_files.h"
#include "app/cluster_job.h"
#include "app/dump_command.h"
#include "app/query_inputs.h"

namespace app {
namespace {

namespace advice = analysis::advice;

constexpr std::size_t mostAdvisedRanks = 16;

struct AdvisorRequest {
    Narrowing narrowing;
    Output output;
    QString baseline;
    std::vector<advice::Area> areas;
    std::optional<AdvisorFiles> files;
};

AdvisorRequest advisorRequestOf(const QCommandLineParser& parser) {
    AdvisorRequest request{Narrowing::from(parser, parser.values("d")), Output::from(parser),
                           parser.value("bp")};
    request.output.json = request.output.json || parser.isSet("agent");
    const QString word = parser.positionalArguments().value(0);
    const bool hasMode = QStringList{"all", "computation", "schedule"}.contains(word);
    if (hasMode)
        request.narrowing.paths.removeAt(parser.values("d").size());
    if (request.narrowing.paths.isEmpty())
        throw UsageError{Cli::tr("Name the profile, as in \"stepscope advisor %1 -d PATH\".").arg(word)};
    if (word == "computation" || word == "schedule")
        request.areas = {word == "schedule" ? advice::Area::Schedule : advice::Area::Computation};
    const QString language = parser.value("l").toLower().replace("zh_cn", "cn");
    if (language != "cn" && language != "en")
        throw UsageError{Cli::tr("-l must be cn or en, not \"%1\".").arg(parser.value("l"))};
    if (parser.isSet("d") || parser.isSet("o"))
        request.files = {parser.isSet("o") ? parser.value("o") : ".", language == "cn"};
    return request;
}

// Places among the cluster's ranks. A job that is too large for memory has only some of its timelines read.
std::vector<std::uint32_t> ranksToInspect(const importers::JobSources& job,
                                          const analysis::ClusterPtr& cluster, const Narrowing& narrowing,
                                          bool readAll) {
    std::vector<std::uint32_t> places;
    for (std::uint32_t place = 0; place < cluster->ranks.size(); ++place) {
        if (narrowing.ranks.isEmpty() ? readAll : narrowing.ranks.contains(cluster->ranks[place].number))
            places.push_back(place);
    }
    if (readAll || !narrowing.ranks.isEmpty())
        return places;
    places = advice::ranksWorthInspecting(*cluster, advice::JobSubject(cluster, narrowing.step).verdict);
    places.resize(
        std::min<std::size_t>(places.size(), importers::ranksAtOnce(job.sources, mostAdvisedRanks)));
    std::ranges::sort(places);
    return places;
}

void keepTimeline(importers::Loaded loaded, model::RankPtr& rank, model::Diagnostics& diagnostics) {
    std::ranges::move(loaded.diagnostics, std::back_inserter(diagnostics));
    rank = std::move(loaded.rank);
}

// One for each of the ranks, and null for a rank without a partner. None if nothing could be read.
std::vector<model::RankPtr> baselinesFor(const std::vector<model::RankPtr>& ranks,
                                         const importers::JobSources& base, int threads,
                                         model::Diagnostics& diagnostics) {
    std::vector<std::optional<int>> theirs, ours;
    std::ranges::transform(base.sources, std::back_inserter(theirs), &importers::Source::rank);
    std::ranges::transform(ranks, std::back_inserter(ours), &model::Rank::number);
    std::vector<model::RankPtr> baselines(ranks.size());
    for (const auto& pair : analysis::compare::pairRanks(theirs, ours))
        keepTimeline(importers::loadTimeline(base, pair.base, nullptr, {threads}), baselines[pair.now],
                     diagnostics);
    return baselines;
}

// Without a cluster, the diagnostics say why.
advice::Request openForAdvice(const importers::JobSources& job, const AdvisorRequest& asked, bool useCache,
                              model::Diagnostics& diagnostics) {
    const Narrowing& narrowing = asked.narrowing;
    const bool readAll =
        job.sources.size() <= mostAdvisedRanks &&
        std::cmp_equal(importers::ranksAtOnce(job.sources, mostAdvisedRanks), job.sources.size());
    const auto wanted = [&](std::size_t index) {
        const importers::Source& source = job.sources[index];
        return readAll && importers::hasTimeline(source) &&
               (narrowing.ranks.isEmpty() || !source.rank || narrowing.ranks.contains(*source.rank));
    };
    OpenedCluster opened = openCluster(
        job, {.wantsTimeline = wanted, .threads = narrowing.threads, .useCache = useCache}, {}, diagnostics);
    if (!opened.cluster)
        return {};
    const std::vector<std::uint32_t> places = ranksToInspect(job, opened.cluster, narrowing, readAll);
    if (places.empty() ||
        (narrowing.step && std::ranges::count(opened.cluster->steps, narrowing.step) == 0)) {
        sayOfCluster(diagnostics, model::Severity::Error, job.path,
                     Cli::tr("No rank here matches --rank and --step."));
        return {};
    }
    std::vector<model::RankPtr> ranks;
    for (const std::uint32_t place : places) {
        const model::DigestPtr& digest = opened.cluster->ranks[place].digest;
        const auto member = std::ranges::find(opened.members, digest, &importers::Digested::digest);
        const auto index = static_cast<std::size_t>(member - opened.members.begin());
        if (!member->rank && importers::timelineSourceOf(job.sources[index], *digest))
            keepTimeline(importers::loadTimeline(job, index, digest.get(), {narrowing.threads}), member->rank,
                         diagnostics);
        if (member->rank && (!narrowing.step || member->rank->stepNumbered(*narrowing.step)))
            ranks.push_back(member->rank);
    }
    return {.graph = ranks.empty() ? nullptr
                                   : std::make_shared<const analysis::path::DependencyGraph>(
                                         ranks, opened.cluster.get(), narrowing.threads),
            .cluster = opened.cluster,
            .step = narrowing.step,
            .areas = asked.areas,
            .onlyRanks = {narrowing.ranks.begin(), narrowing.ranks.end()},
            .threads = narrowing.threads};
}

advice::Request openWithBaseline(const AdvisorRequest& asked, bool useCache,
                                 model::Diagnostics& diagnostics) {
    const QString folder = asked.files ? asked.files->folder : QString();
    const auto job = findClusterJob(asked.narrowing.paths, asked.output, folder, diagnostics);
    const auto base = asked.baseline.isEmpty()
                          ? std::nullopt
                          : findClusterJob({asked.baseline}, asked.output, folder, diagnostics);
    advice::Request request = job && (base || asked.baseline.isEmpty())
                                  ? openForAdvice(*job, asked, useCache, diagnostics)
                                  : advice::Request{};
    if (base && request.graph)
        request.baselines = baselinesFor(request.graph->ranks(), *base, request.threads, diagnostics);
    return request;
}

// Three sentences for each finding would not fit a terminal's table.
std::vector<std::string> adviceForTerminal(const advice::Advice& found, std::optional<int> top) {
    const advice::AdviceAnswer answer = advice::answerOf(found);
    std::vector<std::string> lines{answer.headline, answer.reason, answer.aside};
    for (std::size_t i = 0; i < found.findings.size() && (!top || std::cmp_less(i, *top)); ++i) {
        const advice::Finding& finding = found.findings[i];
        const std::string ranks = advice::ranksText(finding);
        lines.insert(lines.end(),
                     {" ", std::to_string(i + 1) + ". " + finding.title + " [" + finding.rule + ']'});
        for (const auto& [name, text] :
             {std::pair(Cli::tr("Saves"), advice::savingSentence(found, finding)),
              std::pair(Cli::tr("Ranks"), found.jobRanks > 1 ? ranks : std::string()),
              std::pair(Cli::tr("Seen"), finding.seen), std::pair(Cli::tr("Against"), finding.against),
              std::pair(Cli::tr("Change", "what to do"), finding.change)})
            lines.push_back(text.empty() ? text
                                         : "   " + exporters::paddedTo(8, name).toStdString() + ' ' + text);
    }
    std::vector<std::pair<std::string, std::string>> namesByNeed;
    for (const advice::SkippedRule& rule : found.skipped) {
        const auto same =
            std::ranges::find(namesByNeed, rule.needs, &std::pair<std::string, std::string>::first);
        if (same == namesByNeed.end())
            namesByNeed.emplace_back(rule.needs, rule.rule);
        else
            same->second += ", " + rule.rule;
    }
    if (!namesByNeed.empty())
        lines.insert(lines.end(), {" ", Cli::tr("Not checked:").toStdString()});
    for (const auto& [needs, names] : namesByNeed)
        lines.push_back(std::string("   ").append(names).append(": ").append(needs));
    return lines;
}

int runAdvisor(const QCommandLineParser& parser) {
    const AdvisorRequest asked = advisorRequestOf(parser);
    exporters::Report report;
    const advice::Request request = openWithBaseline(asked, !parser.isSet("no-cache"), report.diagnostics);
    if (!request.cluster)
        return printReport(std::move(report), asked.output);
    const auto found = std::make_shared<const advice::Advice>(advice::advise(request));
    report.tables = {advice::answerTable(*found), advice::findingsTable(found), advice::skippedTable(*found)};
    const bool written =
        !asked.files ||
        reportFiles(writeAdvisorFiles(asked.files->folder,
                                      analysis::sheets::advisor::bookOf(request, *found, asked.files->chinese,
                                                                        report.diagnostics),
                                      report),
                    report.diagnostics);
    // A terminal gets the findings as text, and no table without titles.
    if (!asked.output.exportPath.endsWith(".html", Qt::CaseInsensitive)) {
        for (model::Table& table : report.tables) {
            for (model::Column& column : table.columns)
                column.title.clear();
        }
    }
    const int status =
        printReport(std::move(report), asked.output, adviceForTerminal(*found, asked.output.top));
    return written ? status : Failed;
}

} // namespace

advice::Request adviceRequestFor(const QueriedPaths& asked, model::Diagnostics& diagnostics) {
    return openWithBaseline({asked.narrowing, {}, asked.baseline}, asked.useCache, diagnostics);
}

Command advisorCommand() {
    const QString unused = Cli::tr("Accepted for msprof-analyze's sake, and changes nothing.");
    const QList<QCommandLineOption> own{
        {{"d", "profiling_path"},
         Cli::tr("The job, in place of PATH. With -d or -o, msprof-analyze's files are written."),
         "PATH"},
        {{"bp", "benchmark_profiling_path"},
         Cli::tr("A baseline, whose kernels and host calls to compare with."),
         "PATH"},
        {{"o", "output_path"}, Cli::tr("Where those files go. The default is the current folder."), "DIR"},
        {{"l", "language"}, Cli::tr("Which names the workbook's sheets have: cn or en."), "LANGUAGE", "cn"},
        {"agent", Cli::tr("The same as --json.")},
        {{"cv", "cann_version"}, unused, "X"},
        {{"tv", "torch_version"}, unused, "X"},
        {{"pt", "profiling_type"}, unused, "X"},
        {"force", unused},
        {"debug", unused}};
    return {"advisor",
            Cli::tr("What to fix, and how much of a step it saves. Before PATH may stand all, computation or "
                    "schedule."),
            own + Output::options() + Narrowing::options(), runAdvisor};
}

} // namespace app
