// Scripts read these files, so they keep msprof-analyze's view: a group is the captured ranks that used it.
#include "app/cluster_results.h"

#include "analysis/cluster/cluster_figures.h"
#include "app/command.h"
#include "exporters/cluster_files.h"

#include <QDir>

#include <set>
#include <utility>

namespace app {
namespace {

using analysis::Cluster;

std::vector<exporters::StepRecord> stepRecordsOf(const Cluster& cluster, std::optional<std::uint32_t> only) {
    const bool placed = cluster.layoutSource == analysis::LayoutSource::Metadata ||
                        cluster.layoutSource == analysis::LayoutSource::Typed;
    std::vector<exporters::StepRecord> rows;
    std::map<int, std::vector<int>> ranksOfStage;
    std::map<std::pair<int, std::optional<int>>, exporters::StepRecord> stages;
    for (const analysis::ClusterRank& rank : cluster.ranks) {
        ranksOfStage[rank.stage].push_back(rank.number);
        for (const model::DigestStep& recorded : rank.digest->steps) {
            const model::DigestStep step = analysis::stepAsShown(*rank.digest, recorded);
            if (only && step.number != cluster.steps[*only])
                continue;
            const model::Nanos exposedNs = step.exposedCommunicationNs;
            const exporters::StepRecord& row = rows.emplace_back(exporters::StepRecord{
                step.number,
                {rank.number},
                false,
                {step.computingNs, exposedNs, step.communicationNs - exposedNs, step.communicationNs,
                 step.freeNs, step.computingNs + exposedNs + step.freeNs - step.bubbleNs, step.bubbleNs,
                 exposedNs - step.bubbleNs},
                step.preparingNs,
                placed ? std::optional(std::array{rank.data, rank.stage, rank.tensor}) : std::nullopt});
            exporters::StepRecord& stage = stages.try_emplace({rank.stage, step.number}, row).first->second;
            std::ranges::transform(stage.timesNs, row.timesNs, stage.timesNs.begin(), std::ranges::max);
            stage.preparingNs = std::max(stage.preparingNs, row.preparingNs);
        }
    }
    if (cluster.stages > 1)
        for (const auto& [key, stage] : stages)
            rows.push_back({stage.step, ranksOfStage[key.first], true, stage.timesNs, stage.preparingNs});
    return rows;
}

// A group's collectives, or its sends and receives.
struct ObservedGroup {
    std::set<int> ranks;
    std::vector<const analysis::Match*> matches;
    std::vector<const analysis::ClusterLink*> links;
};

using ObservedGroups = std::map<std::pair<bool, std::uint32_t>, ObservedGroup>;

ObservedGroups observeGroups(const Cluster& cluster, std::optional<std::uint32_t> only) {
    ObservedGroups groups;
    for (const analysis::Match& match : cluster.matches) {
        ObservedGroup& group = groups[{match.pointToPoint, match.group}];
        for (const analysis::MatchMember& member : cluster.membersOf(match))
            group.ranks.insert(cluster.ranks[member.rank].number);
        if (only.value_or(match.step) == match.step)
            group.matches.push_back(&match);
    }
    for (const analysis::ClusterLink& link : cluster.links) {
        if (!cluster.rankNumbered(link.source) || !cluster.rankNumbered(link.destination))
            continue;
        const std::string& type = cluster.types[link.type];
        const bool transfer = type.find("send") != std::string::npos || type.starts_with("rec");
        ObservedGroup& group = groups[{transfer, link.group}];
        if (link.source == link.destination)
            group.ranks.insert(link.source);
        if (only.value_or(link.step) == link.step)
            group.links.push_back(&link);
    }
    for (auto& [key, group] : groups)
        if (group.ranks.empty())
            group.ranks.insert(cluster.groups[key.second].ranks.begin(),
                               cluster.groups[key.second].ranks.end());
    return groups;
}

std::vector<exporters::GroupRecord> groupRecordsOf(const Cluster& cluster, const ObservedGroups& groups) {
    std::map<std::string_view, const model::DigestGroup*> declared;
    for (const analysis::ClusterRank& rank : cluster.ranks)
        for (const model::DigestGroup& group : rank.digest->groups)
            if (!group.ranks.empty() && !(group.role.empty() && group.longName.empty()))
                declared.emplace(group.id, &group);
    std::vector<exporters::GroupRecord> records;
    for (const auto& [key, group] : groups) {
        const std::vector observed(group.ranks.begin(), group.ranks.end());
        const analysis::ClusterGroup& whole = cluster.groups[key.second];
        const auto found = declared.find(whole.id);
        if (found == declared.end())
            records.push_back({key.first, observed, observed, whole.id});
        else
            records.push_back(
                {key.first, observed, whole.ranks, whole.id, found->second->longName, found->second->role});
    }
    return records;
}

void addCallToRecord(const Cluster& cluster, const analysis::MatchMember& member,
                     exporters::CallRecord& record) {
    const model::DigestExchange& exchange = cluster.exchangeOf(member);
    const auto add = [](std::int64_t& total, std::int64_t more) {
        model::addDuration(total, std::max<std::int64_t>(more, 0));
    };
    record.rank = cluster.ranks[member.rank].number;
    add(record.elapsedNs, exchange.durationNs);
    // Where the profiler has no split of its own, ours stands in.
    add(record.transitNs, exchange.transitNs.value_or(exchange.durationNs - member.waitNs));
    add(record.waitNs, exchange.transitNs ? exchange.waitNs : member.waitNs);
    add(record.synchronisationNs, exchange.transitNs ? exchange.synchronisationNs : member.waitNs);
    const std::vector<model::DigestPackets>& all = cluster.ranks[member.rank].digest->packets;
    for (auto packets = std::ranges::lower_bound(all, member.exchange, {}, &model::DigestPackets::exchange);
         packets != all.end() && packets->exchange == member.exchange; ++packets) {
        exporters::TrafficRecord& traffic = record.traffic[analysis::transportName(packets->transport)];
        add(traffic.bytes, packets->bytes);
        add(traffic.timeNs, packets->timeNs);
        if (packets->count > 0) {
            add(traffic.packets[packets->packetBytes].first, packets->count);
            add(traffic.packets[packets->packetBytes].second, packets->timeNs);
        }
        if (packets->transport >= model::Transport::Hccs && packets->transport <= model::Transport::Sio) {
            add(record.traffic["SDMA"].bytes, packets->bytes);
            add(record.traffic["SDMA"].timeNs, packets->timeNs);
        }
    }
}

struct NamedCall {
    std::uint32_t step = 0;
    std::uint32_t group = 0;
    std::string name;
    const analysis::MatchMember* member = nullptr;
};

// A name is a key in the text file, and only HCCL's differ from call to call. Others get their match's
// number.
std::vector<NamedCall> namedCallsOf(const Cluster& cluster, std::span<const ObservedGroup* const> groups) {
    std::vector<NamedCall> calls;
    for (const ObservedGroup* group : groups) {
        for (std::size_t index = 0; index < group->matches.size(); ++index) {
            const analysis::Match& match = *group->matches[index];
            for (const analysis::MatchMember& member : cluster.membersOf(match)) {
                const model::RankDigest& digest = *cluster.ranks[member.rank].digest;
                const model::DigestExchange& exchange = cluster.exchangeOf(member);
                std::string name(digest.strings[exchange.name]);
                if (name.find("__") == std::string::npos && !exchange.transitNs)
                    name += '_' + std::to_string(index);
                const auto step = std::ranges::lower_bound(cluster.steps, digest.steps[exchange.step].number);
                calls.push_back({static_cast<std::uint32_t>(step - cluster.steps.begin()), match.group,
                                 std::move(name), &member});
            }
        }
    }
    std::ranges::stable_sort(
        calls, {}, [](const NamedCall& call) { return std::tie(call.step, call.group, call.name); });
    return calls;
}

void writeCallsOfRanks(const Cluster& cluster, std::span<const int> ranks,
                       std::span<const ObservedGroup* const> groups, exporters::ClusterFiles& files) {
    const std::vector<NamedCall> calls = namedCallsOf(cluster, groups);
    std::map<std::uint32_t, exporters::CallRecord> totals;
    for (auto call = calls.begin(); call != calls.end(); ++call) {
        exporters::ClusterKey key{ranks, cluster.steps[call->step], call->name,
                                  cluster.groups[call->group].id};
        if (!call->name.starts_with(exporters::totalOperation)) { // as in a result that is read again
            exporters::CallRecord record{.startNs = cluster.exchangeOf(*call->member).startNs};
            addCallToRecord(cluster, *call->member, record);
            files.addCall(key, record);
        }
        addCallToRecord(cluster, *call->member, totals[call->member->rank]);
        if (call + 1 != calls.end() && call[1].step == call->step && call[1].group == call->group)
            continue;
        key.operation = exporters::totalOperation;
        for (const auto& [rank, total] : std::exchange(totals, {}))
            files.addCall(key, total);
    }
}

void writeLinksOfRanks(const Cluster& cluster, std::span<const int> ranks,
                       std::span<const ObservedGroup* const> groups, exporters::ClusterFiles& files) {
    constexpr std::array endings{"-total", "-top1", "-middle", "-bottom1", "-bottom2", "-bottom3"};
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::string, int, int>, exporters::LinkRecord> records;
    const auto add = [&](const analysis::ClusterLink& link, const std::string& name, std::string_view call) {
        const exporters::LinkRecord fresh{link.source, link.destination,
                                          analysis::transportName(link.transport), call};
        exporters::LinkRecord& record =
            records.try_emplace({link.step, link.group, name, link.source, link.destination}, fresh)
                .first->second;
        model::addDuration(record.bytes, link.bytes);
        model::addDuration(record.timeNs, link.timeNs);
    };
    for (const ObservedGroup* group : groups) {
        for (const analysis::ClusterLink* link : group->links) {
            const bool total = link->figure == model::LinkFigure::Total;
            if (total)
                add(*link, std::string(exporters::totalOperation), {});
            if (total && !link->call.empty()) // older profilers list every call
                add(*link, std::string(link->call), {});
            else if (cluster.types[link->type] != "total")
                add(*link, cluster.types[link->type] + endings[static_cast<std::size_t>(link->figure)],
                    link->call);
        }
    }
    for (const auto& [key, record] : records)
        files.addLink(
            {ranks, cluster.steps[std::get<0>(key)], std::get<2>(key), cluster.groups[std::get<1>(key)].id},
            record);
}

} // namespace

exporters::WrittenFiles writeClusterResults(const Cluster& cluster, const ClusterResultOptions& options) {
    if (!QDir().mkpath(options.folder))
        return {{}, Cli::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(options.folder))};
    std::vector<const model::RankDigest*> digests;
    std::vector<int> numbers;
    for (const analysis::ClusterRank& rank : cluster.ranks) {
        digests.push_back(rank.digest.get());
        numbers.push_back(rank.number);
    }
    const bool database =
        std::ranges::any_of(digests, [](const auto* digest) { return digest->format.ends_with("db"); });
    const auto files =
        database ? exporters::clusterDatabase(options.folder) : exporters::clusterTextFiles(options.folder);
    files->describe(digests, numbers);
    files->addSteps(stepRecordsOf(cluster, options.step));
    const ObservedGroups groups = observeGroups(cluster, options.step);
    files->addGroups(groupRecordsOf(cluster, groups));
    std::map<std::vector<int>, std::vector<const ObservedGroup*>> byRanks;
    for (const auto& [key, group] : groups)
        byRanks[{group.ranks.begin(), group.ranks.end()}].push_back(&group);
    for (const auto& [ranks, alike] : byRanks) {
        if (options.times)
            writeCallsOfRanks(cluster, ranks, alike, *files);
        if (options.matrix)
            writeLinksOfRanks(cluster, ranks, alike, *files);
    }
    return files->finish();
}

} // namespace app
