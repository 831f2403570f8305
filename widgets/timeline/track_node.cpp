#include "widgets/timeline/track_node.h"

#include "widgets/text.h"

#include <QCoreApplication>
#include <QHash>
#include <QSizeF>

namespace widgets {
namespace {

using model::TrackRole;
using Kind = TrackNode::Kind;

class RankNodeBuilder {
    Q_DECLARE_TR_FUNCTIONS(widgets::RankNodeBuilder)
public:
    RankNodeBuilder(model::RankPtr rank, NodeOptions options) : m_rank(std::move(rank)), m_options(options) {}

    std::shared_ptr<TrackNode> build() {
        auto root = std::make_shared<TrackNode>(
            TrackNode{Kind::Rank, qt(m_rank->label), rankKey(*m_rank), {}, m_rank});
        std::vector<Members> members(m_rank->processes.size());
        for (std::uint32_t track = 0; track < m_rank->tracks.size(); ++track)
            members[m_rank->tracks[track].process].tracks.push_back(track);
        for (std::uint32_t counter = 0; counter < m_rank->counters.size(); ++counter)
            members[m_rank->counters[counter].process].counters.push_back(counter);

        std::vector<std::size_t> gathered;
        for (std::size_t process = 0; process < members.size(); ++process) {
            if (members[process].tracks.empty() && !m_rank->processes[process].prominent &&
                !m_rank->tracks.empty())
                gathered.push_back(process);
        }
        if (gathered.size() == 1)
            gathered.clear();
        for (std::size_t process = 0; process < members.size(); ++process) {
            if (!std::ranges::binary_search(gathered, process))
                addProcess(*root, process, members[process]);
        }
        if (!gathered.empty()) {
            TrackNode& group = add(*root, Kind::Group, tr("Counters"), "counters");
            group.openAtFirst = false;
            for (const std::size_t process : gathered)
                addProcess(group, process, members[process]);
        }
        if (std::ranges::none_of(root->children, &TrackNode::openAtFirst)) {
            for (const std::shared_ptr<TrackNode>& child : root->children)
                child->openAtFirst = true;
        }
        chooseSilhouettes(*root);
        return root;
    }

private:
    struct Members {
        std::vector<std::uint32_t> tracks;
        std::vector<std::uint32_t> counters;
    };

    const model::Track& trackAt(std::uint32_t index) const { return m_rank->tracks[index]; }

    TrackNode& add(TrackNode& parent, Kind kind, const QString& name, const QString& id) {
        const QString wanted = (parent.kind == Kind::Quiet ? *parent.parent : parent).keyInRank + '/' + id;
        const int earlier = m_keyUses[wanted]++;
        const QString keyInRank = earlier == 0 ? wanted : wanted + '#' + QString::number(earlier);
        return *parent.children.emplace_back(std::make_shared<TrackNode>(
            TrackNode{kind, name, rankKey(*m_rank) + keyInRank, keyInRank, m_rank, &parent}));
    }

    // How much a track has to say, in slices and in time, to be compared among those of one role.
    QSizeF weightOf(const model::Track& track) const {
        return {track.nests ? static_cast<double>(track.all().size()) : 0,
                static_cast<double>(m_rank->slices.sumNs(track.row(0)))};
    }

    std::vector<std::uint32_t> quietAmong(const std::vector<std::uint32_t>& tracks) const {
        QHash<int, QSizeF> heaviest;
        for (const std::uint32_t index : tracks) {
            QSizeF& most = heaviest[static_cast<int>(trackAt(index).role)];
            most = most.expandedTo(weightOf(trackAt(index)));
        }
        const auto has = [&](TrackRole role) { return heaviest.contains(static_cast<int>(role)); };
        if (!has(TrackRole::Framework) && !has(TrackRole::Compute) && !has(TrackRole::Communication))
            return {};
        std::vector<std::uint32_t> quiet;
        for (const std::uint32_t index : tracks) {
            const TrackRole role = trackAt(index).role;
            const bool main = role == TrackRole::Framework || role == TrackRole::Compute ||
                              role == TrackRole::Communication;
            const bool side =
                role == TrackRole::Control || role == TrackRole::Instants || role == TrackRole::Markers;
            const QSizeF weight = weightOf(trackAt(index));
            const QSizeF limit = heaviest[static_cast<int>(role)] * 0.03;
            if (side || (m_options.compact && !main) ||
                (weight.width() <= limit.width() && weight.height() < limit.height()))
                quiet.push_back(index);
        }
        return quiet.size() > 1 ? quiet : std::vector<std::uint32_t>{};
    }

    void addProcess(TrackNode& parent, std::size_t process, Members members) {
        const QString name = qt(m_rank->processes[process].name);
        // Each rank has its own GPU number.
        TrackNode& group = add(parent, Kind::Group, name, name.startsWith("GPU ") ? "GPU" : name);
        group.openAtFirst =
            std::ranges::any_of(members.tracks,
                                [&](std::uint32_t index) {
                                    const TrackRole role = trackAt(index).role;
                                    return role != TrackRole::Markers && role != TrackRole::Instants &&
                                           (!m_options.compact ||
                                            (role != TrackRole::Runtime && role != TrackRole::Summary));
                                }) ||
            (m_rank->processes[process].prominent && !m_options.compact);
        std::vector<std::uint32_t> streams;
        std::ranges::copy_if(members.tracks, std::back_inserter(streams),
                             [&](std::uint32_t index) { return model::isStream(trackAt(index).role); });
        if (m_options.mergeStreams && streams.size() > 1) {
            addSlices(group, tr("%1 streams, merged").arg(streams.size()), "merged", streams);
            std::erase_if(members.tracks,
                          [&](std::uint32_t index) { return model::isStream(trackAt(index).role); });
        }
        const std::vector<std::uint32_t> quiet = quietAmong(members.tracks);
        for (const std::uint32_t index : members.tracks) {
            if (!std::ranges::binary_search(quiet, index))
                addTrack(group, index);
        }
        for (const std::uint32_t index : members.counters)
            add(group, Kind::Counter, qt(m_rank->counters[index].name), qt(m_rank->counters[index].name))
                .counters = {index};
        if (quiet.empty())
            return;
        TrackNode& more = add(group, Kind::Quiet, tr("%1 more tracks").arg(quiet.size()), "more");
        more.openAtFirst = false;
        for (const std::uint32_t index : quiet)
            addTrack(more, index);
    }

    // A host thread has another id in every run, so it goes by its role and its place among its like.
    static QString idOf(const model::Track& track) {
        switch (track.role) {
        case TrackRole::Framework: return "operators";
        case TrackRole::PythonStack: return "stack";
        case TrackRole::Runtime: return "runtime";
        case TrackRole::Instants: return "instants";
        default: return qt(track.name);
        }
    }

    void addTrack(TrackNode& parent, std::uint32_t index) {
        const model::Track& track = trackAt(index);
        TrackNode& node = addSlices(parent, qt(track.name), idOf(track), {index});
        node.isStack = track.role == TrackRole::PythonStack;
        node.rowsWhenFolded = node.isStack ? 0 : track.nests ? 2 : 1;
        if (track.nests)
            node.openAtFirst = node.rowCount <= (m_options.compact || node.isStack ? 2 : 10);
    }

    TrackNode& addSlices(TrackNode& parent, const QString& name, const QString& id,
                         const std::vector<std::uint32_t>& tracks) {
        TrackNode& node = add(parent, Kind::Slices, name, id);
        node.tracks = tracks;
        node.rowsWhenFolded = 1;
        if (tracks.size() > 1)
            node.segments = packSegments(*m_rank, tracks);
        for (std::size_t row = 0; tracks.size() == 1 && row < trackAt(tracks.front()).rowCount(); ++row)
            node.segments.push_back({trackAt(tracks.front()).row(row), static_cast<int>(row)});
        node.rowCount = std::ranges::max(node.segments, {}, &Segment::row).row + 1;
        return node;
    }

    // Tracks that are busy all the time by their nature would make every silhouette a solid block.
    int silhouetteRank(std::uint32_t index) const {
        const model::Track& track = trackAt(index);
        if (track.role == TrackRole::Compute || track.role == TrackRole::Communication)
            return 2;
        const bool always = track.role == TrackRole::PythonStack || track.role == TrackRole::Markers ||
                            track.role == TrackRole::Instants ||
                            m_rank->slices.kind[track.all().begin] == model::SliceKind::IdleSummary;
        return always ? 0 : 1;
    }

    void chooseSilhouettes(TrackNode& node) const {
        if (node.isLeaf())
            return;
        int best = 0;
        node.forEachLeaf([&](const TrackNode& leaf) {
            node.tracks.insert(node.tracks.end(), leaf.tracks.begin(), leaf.tracks.end());
            node.counters.insert(node.counters.end(), leaf.counters.begin(), leaf.counters.end());
        });
        for (const std::uint32_t index : node.tracks)
            best = std::max(best, std::min(silhouetteRank(index), node.kind == Kind::Rank ? 2 : 1));
        std::erase_if(node.tracks, [&](std::uint32_t index) { return silhouetteRank(index) < best; });
        std::ranges::stable_sort(node.tracks, std::greater{}, [&](std::uint32_t index) {
            return m_rank->slices.sumNs(trackAt(index).row(0));
        });
        for (const std::shared_ptr<TrackNode>& child : node.children)
            chooseSilhouettes(*child);
    }

    model::RankPtr m_rank;
    NodeOptions m_options;
    QHash<QString, int> m_keyUses;
};

} // namespace

QString TrackNode::title() const {
    const TrackNode* above = parent && parent->kind == Kind::Quiet ? parent->parent : parent;
    return kind == Kind::Rank || !above || !above->rank ? name : above->title() + " / " + name;
}

std::shared_ptr<TrackNode> buildRankNode(const model::RankPtr& rank, NodeOptions options) {
    return RankNodeBuilder(rank, options).build();
}

} // namespace widgets
