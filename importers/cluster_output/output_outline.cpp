#include "importers/cluster_output/output_outline.h"

#include "importers/ascend_db/tables.h"
#include "importers/ascend_text/readers.h"
#include "importers/cluster_output/output_files.h"
#include "importers/digest/exchange_names.h"
#include "importers/io/foreign_file.h"
#include "importers/io/json_file.h"
#include "importers/io/lenient_json.h"
#include "importers/settings.h"
#include "importers/tables/csv_reader.h"

#include <set>

namespace importers::cluster_output {
namespace {

using communication::indexInText;
using communication::ranksInText;

class OutlineReader {
public:
    explicit OutlineReader(const std::stop_token& stop) : m_stop(stop) {}

    Outline read(const QStringList& paths) && {
        const QString database = fileOfKind(paths, OutputFile::Database);
        if (!database.isEmpty())
            readDatabase(database);
        if (const QString path = fileOfKind(paths, OutputFile::Steps); !path.isEmpty())
            readStepFile(path);
        if (const QString path = fileOfKind(paths, OutputFile::Groups); !path.isEmpty())
            readGroupFile(path);
        for (const OutputFile part : {OutputFile::Calls, OutputFile::Links}) {
            for (const QString& path : {database, fileOfKind(paths, part)}) {
                // Only then are the large files worth reading twice.
                if (!path.isEmpty() && (m_outline.ranks.empty() || !m_outline.diagnostics.empty()))
                    findRanksInRows(path, part);
            }
        }
        for (auto& [number, rank] : m_outline.ranks)
            std::ranges::stable_sort(rank.steps, {}, &model::RecordedStep::number);
        if (m_outline.settings.empty())
            declareSizesByIndexes();
        declarePipelines();
        return std::move(m_outline);
    }

private:
    // The database and the text may both have it.
    void addStep(int rank, const model::RecordedStep& step) {
        std::vector<model::RecordedStep>& steps = m_outline.ranks[rank].steps;
        if (std::ranges::find(steps, step.number, &model::RecordedStep::number) == steps.end())
            steps.push_back(step);
    }

    void addStage(std::string_view list) {
        std::vector<int> ranks = ranksInText(list);
        std::ranges::sort(ranks);
        if (!ranks.empty())
            m_stages.insert(std::move(ranks));
    }

    // Without a name from the job's metadata, the set is only that of the captured ranks.
    void addGroup(model::DigestGroup group, std::string_view ranks) {
        std::vector<int> numbers = ranksInText(ranks);
        std::ranges::sort(numbers);
        group.ranks = std::move(numbers);
        if (!group.id.empty() && !(group.longName.empty() && group.role.empty()) &&
            m_groupIds.insert(group.id).second)
            m_outline.groups.push_back(std::move(group));
    }

    void readDatabase(const QString& path) {
        ascend_db::Database database(path, m_stop);
        if (QFileInfo(path).size() == 0)
            database.warn(whyUnusable(path));
        else if (!database.file().error().isEmpty())
            database.warn(Messages::tr("The database cannot be opened: %1.").arg(database.file().error()));
        ascend_db::readStepTimes(
            database, "ClusterStepTraceTime",
            [&](const model::RecordedStep& step, std::string_view type, std::string_view index) {
                if (type == "stage")
                    addStage(index);
                else if (const std::optional<int> rank = indexInText(index))
                    addStep(*rank, step);
                else
                    database.warn(Messages::tr(
                        "A row of table ClusterStepTraceTime was dropped because it names no rank."));
            });
        database.read("CommunicationGroupMapping", {"group_name", "group_id", "pg_name", "rank_set"},
                      [&](const SqliteRow& row) {
                          addGroup({row.exactText(0), row.exactText(1), row.exactText(2)}, row.text(3));
                      });
        std::map<std::string, std::string> hosts;
        database.read("HostInfo", {"hostUid", "hostName"},
                      [&](const SqliteRow& row) { hosts[row.exactText(0)] = row.exactText(1); });
        // Hosts in containers often share a name.
        std::map<std::string, int> uses;
        for (const auto& [uid, name] : hosts)
            ++uses[name];
        database.read("RankDeviceMap", {"rankId", "deviceId", "hostUid"}, [&](const SqliteRow& row) {
            if (const std::optional<int> number = ascend_db::smallIndex(row.integer(0))) {
                const std::string& name = hosts[row.exactText(2)];
                m_outline.ranks[*number].device = ascend_db::smallIndex(row.integer(1));
                m_outline.ranks[*number].host = uses[name] > 1 ? name + ' ' + row.exactText(2) : name;
            }
        });
        const QStringList columns = database.file().columnsOf("ClusterBaseInfo");
        database.read("ClusterBaseInfo", columns, [&](const SqliteRow& row) {
            if (columns.size() > 1 && row.text(0) == "distributed_args")
                addSettings(m_outline.settings, "distributed_args", row.text(1));
        });
        std::ranges::copy(database.diagnostics, std::back_inserter(m_outline.diagnostics));
    }

    void readStepFile(const QString& path) {
        constexpr std::string_view expected[] = {"Step",      "Type",          "Index",
                                                 "Computing", "Communication", "Free"};
        CsvReader csv(path, expected, m_stop);
        const CsvColumn type = csv.column({"Type"});
        const CsvColumn index = csv.column({"Index"});
        const CsvColumn axes[] = {csv.column({"TP Index"}), csv.column({"PP Index"}),
                                  csv.column({"DP Index"})};
        std::optional<int> rank;
        const auto isRankRow = [&] {
            if (lowerAscii(csv.text(type)) == "stage") {
                addStage(csv.text(index));
                return false;
            }
            if (rank = ascend_db::smallIndex(csv.integer(index)); !rank)
                csv.drop(index);
            return rank.has_value();
        };
        if (csv.usable() && csv.require(index, "Index"))
            ascend_text::readStepRows(csv, isRankRow, [&](const model::RecordedStep& step) {
                addStep(*rank, step);
                for (std::size_t axis = 0; axis < m_sizes.size(); ++axis)
                    m_sizes[axis] = std::max(m_sizes[axis],
                                             std::int64_t{1} +
                                                 indexInText(csv.numberText(axes[axis], false)).value_or(-1));
            });
        std::ranges::copy(csv.diagnostics(), std::back_inserter(m_outline.diagnostics));
    }

    void readGroupFile(const QString& path) {
        const std::string text = readJsonObject(path, m_outline.diagnostics);
        const JsonMembers parts = LenientJson::membersOf(text);
        for (const char* kind : {"collective", "p2p"}) {
            for (const JsonMember& observed : LenientJson::membersOf(memberOf(parts, kind).raw)) {
                for (const JsonMember& member : LenientJson::membersOf(observed.value.raw))
                    addRank(indexIn(member.value));
            }
        }
        for (const JsonMember& entry :
             LenientJson::membersOf(memberOf(parts, "comm_group_parallel_info").raw)) {
            const JsonMembers fields = LenientJson::membersOf(entry.value.raw);
            addGroup({memberOf(fields, "group_name").text(), memberOf(fields, "group_id").text(),
                      memberOf(fields, "pg_name").text()},
                     memberOf(fields, "rank_set").raw);
        }
    }

    void addRank(std::optional<int> number) {
        if (number)
            m_outline.ranks.try_emplace(*number);
    }

    void findRanksInRows(const QString& path, OutputFile part) {
        model::Diagnostics later; // they come with the digests
        readOutputRows(path, part, later, m_stop, [&](const CommunicationRow& row) {
            addRank(indexInText(row.table == &communicationMatrix ? row.cells[4] : row.rank));
        });
        if (m_outline.ranks.empty())
            std::ranges::copy(later, std::back_inserter(m_outline.diagnostics));
    }

    // The largest indexes give the sizes only if the job's last rank is there.
    void declareSizesByIndexes() {
        int last = m_outline.ranks.empty() ? 0 : m_outline.ranks.rbegin()->first;
        for (const model::DigestGroup& group : m_outline.groups)
            last = std::max(last, group.ranks.empty() ? 0 : group.ranks.numbers().back());
        if (last == 0 ||
            static_cast<double>(m_sizes[0] * m_sizes[1]) * static_cast<double>(m_sizes[2]) != last + 1.0)
            return;
        constexpr const char* names[] = {"tensor_model_parallel_size", "pipeline_model_parallel_size",
                                         "data_parallel_size"};
        for (std::size_t axis = 0; axis < m_sizes.size(); ++axis)
            m_outline.settings.push_back(
                {std::string("distributed_args.") + names[axis], std::to_string(m_sizes[axis])});
        m_outline.settings.push_back({"distributed_args.world_size", std::to_string(last + std::int64_t{1})});
    }

    // Older outputs name no groups, but list the stages. The n-th ranks of all stages form a pipeline.
    void declarePipelines() {
        const auto differs = [this](const std::vector<int>& stage) {
            return stage.size() != m_stages.begin()->size();
        };
        if (m_stages.size() < 2 || !m_outline.groups.empty() || std::ranges::any_of(m_stages, differs))
            return;
        for (std::size_t place = 0; place < m_stages.begin()->size(); ++place) {
            std::vector<int> ranks;
            ranks.reserve(m_stages.size());
            for (const std::vector<int>& stage : m_stages)
                ranks.push_back(stage[place]);
            m_outline.groups.push_back({"pipeline " + std::to_string(place), "", "pp", std::move(ranks)});
        }
    }

    const std::stop_token& m_stop;
    Outline m_outline;
    std::set<std::vector<int>> m_stages;
    std::set<std::string> m_groupIds;
    std::array<std::int64_t, 3> m_sizes{}; // tensor, pipeline and data
};

} // namespace

std::shared_ptr<const Outline> outlineOf(const QStringList& paths, const std::stop_token& stop) {
    static std::mutex mutex;
    static std::vector<FileStamp> keptStamps;
    static std::shared_ptr<const Outline> kept;
    const std::vector<FileStamp> stamps(paths.begin(), paths.end());
    const std::lock_guard lock(mutex);
    if (kept && stamps == keptStamps)
        return kept;
    auto outline = std::make_shared<const Outline>(OutlineReader(stop).read(paths));
    if (!stop.stop_requested()) {
        kept = outline;
        keptStamps = stamps;
    }
    return outline;
}

} // namespace importers::cluster_output
