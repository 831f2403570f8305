// cluster_analysis.db. As in msprof-analyze's, a table without rows is not there.
#include "exporters/cluster_numbers.h"

#include <QCryptographicHash>
#include <QUuid>
#include <QtEndian>

#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include <filesystem>
#include <set>

namespace exporters {
namespace {

struct ClusterTableSchema {
    const char* name;
    const char* columns;
};

constexpr ClusterTableSchema clusterStepSchema{
    "ClusterStepTraceTime", "step TEXT, type TEXT, \"index\" TEXT, computing NUMERIC, "
                            "communication_not_overlapped NUMERIC, overlapped NUMERIC, "
                            "communication NUMERIC, free NUMERIC, stage NUMERIC, bubble NUMERIC, "
                            "communication_not_overlapped_and_exclude_receive NUMERIC, "
                            "preparing NUMERIC, dp_index INTEGER, pp_index INTEGER, tp_index INTEGER"};
constexpr ClusterTableSchema clusterGroupSchema{
    "CommunicationGroupMapping", "type TEXT, rank_set TEXT, group_name TEXT, group_id TEXT, pg_name TEXT"};
constexpr ClusterTableSchema clusterTimeSchema{
    "ClusterCommunicationTime", "step TEXT, rank_id INTEGER, hccl_op_name TEXT, group_name TEXT, "
                                "start_timestamp REAL, elapsed_time REAL, transit_time REAL, "
                                "wait_time REAL, synchronization_time REAL, idle_time REAL, "
                                "synchronization_time_ratio REAL, wait_time_ratio REAL"};
constexpr ClusterTableSchema clusterBandwidthSchema{
    "ClusterCommunicationBandwidth",
    "step TEXT, rank_id INTEGER, hccl_op_name TEXT, group_name TEXT, band_type TEXT, transit_size REAL, "
    "transit_time REAL, "
    "bandwidth REAL, large_packet_ratio REAL, package_size REAL, count INTEGER, total_duration REAL"};
constexpr ClusterTableSchema clusterMatrixSchema{"ClusterCommunicationMatrix",
                                                 "step TEXT, hccl_op_name TEXT, group_name TEXT, src_rank "
                                                 "REAL, dst_rank REAL, transport_type TEXT, op_name TEXT, "
                                                 "transit_size REAL, transit_time REAL, bandwidth REAL"};
constexpr ClusterTableSchema clusterHostSchema{"HostInfo", "hostUid TEXT, hostName TEXT"};
constexpr ClusterTableSchema clusterDeviceSchema{
    "RankDeviceMap", "rankId INTEGER, deviceId INTEGER, hostUid TEXT, profilePath TEXT"};
constexpr ClusterTableSchema clusterBaseSchema{"ClusterBaseInfo", "key TEXT, value TEXT"};

std::string hostUidOf(const std::string& host) {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(host), QCryptographicHash::Sha256);
    return std::to_string(qFromBigEndian<quint64>(hash.constData()) >> 1);
}

class ClusterDatabase final : public ClusterFiles {
public:
    explicit ClusterDatabase(const QDir& folder)
        : m_path(folder.filePath("cluster_analysis.db")),
          m_draft(folder.absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".part")) {
        sqlite3* database = nullptr;
        check(sqlite3_open_v2(m_draft.toUtf8().constData(), &database,
                              SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr));
        m_database.reset(database);
        run("PRAGMA journal_mode = OFF; BEGIN"); // a draft that fails is thrown away
    }
    ~ClusterDatabase() override {
        m_statements.clear();
        m_database.reset();
        QFile::remove(m_draft);
    }

    void describe(std::span<const model::RankDigest* const> digests, std::span<const int> numbers) override {
        std::set<std::string> hosts;
        for (std::size_t rank = 0; rank < digests.size(); ++rank) {
            const model::RankDigest& digest = *digests[rank];
            if (!digest.host.empty() && hosts.insert(digest.host).second)
                insert(clusterHostSchema, hostUidOf(digest.host), digest.host);
            insert(clusterDeviceSchema, numbers[rank], digest.device,
                   digest.host.empty() ? "" : hostUidOf(digest.host), digest.path);
        }
        const auto declaring = std::ranges::find_if(
            digests, [](const auto* digest) { return digest->declaredSizes.has_value(); });
        if (declaring == digests.end())
            return;
        const model::ParallelSizes& sizes = *(*declaring)->declaredSizes;
        nlohmann::ordered_json arguments{{"tensor_model_parallel_size", sizes.tensor},
                                         {"pipeline_model_parallel_size", sizes.pipeline},
                                         {"data_parallel_size", sizes.data},
                                         {"context_parallel_size", sizes.context},
                                         {"expert_model_parallel_size", sizes.expert}};
        if (const std::optional<int> size = (*declaring)->worldSize)
            arguments["world_size"] = *size;
        insert(clusterBaseSchema, "distributed_args", arguments.dump());
    }

    void addSteps(const std::vector<StepRecord>& steps) override {
        for (const StepRecord& row : steps) {
            const auto time = [&](std::size_t index) { return inMicroseconds(row.timesNs[index]); };
            const std::array<int, 3> place = row.place.value_or(std::array{0, 0, 0});
            const std::string ranks = joinedRanks(row.ranks, ",");
            insert(clusterStepSchema, row.step, row.stage ? "stage" : "rank",
                   row.stage ? '(' + ranks + ')' : ranks, time(0), time(1), time(2), time(3), time(4),
                   time(5), time(6), time(7), inMicroseconds(row.preparingNs.value_or(0)), place[0], place[1],
                   place[2]);
        }
    }

    void addGroups(const std::vector<GroupRecord>& groups) override {
        for (const GroupRecord& group : groups)
            insert(clusterGroupSchema, group.pointToPoint ? "p2p" : "collective",
                   '(' + joinedRanks(group.declared, ",") + ')', group.id, group.longName, group.role);
    }

    void addCall(const ClusterKey& key, const CallRecord& call) override {
        const auto ofTotal = [&](model::Nanos timeNs) {
            return call.startNs ? 0 : shareBesideTransit(timeNs, call);
        };
        insert(clusterTimeSchema, stepKey(key.step), call.rank, key.operation, key.group,
               inMicroseconds(call.startNs.value_or(0)), inMillions(call.elapsedNs),
               inMillions(call.transitNs), inMillions(call.waitNs), inMillions(call.synchronisationNs),
               idleMilliseconds(call), ofTotal(call.synchronisationNs), ofTotal(call.waitNs));
        static const decltype(TrafficRecord::packets) unsized{{0, {0, 0}}};
        for (const auto& [transport, traffic] : call.traffic)
            for (const auto& [bytes, packets] : traffic.packets.empty() ? unsized : traffic.packets)
                insert(clusterBandwidthSchema, stepKey(key.step), call.rank, key.operation, key.group,
                       transport, inMillions(traffic.bytes), inMillions(traffic.timeNs),
                       roundedBandwidth(traffic.bytes, traffic.timeNs),
                       call.startNs ? largePacketShare(transport, traffic) : 0, inMillions(bytes),
                       packets.first, inMillions(packets.second));
    }

    void addLink(const ClusterKey& key, const LinkRecord& link) override {
        insert(clusterMatrixSchema, stepKey(key.step), key.operation, key.group, link.source,
               link.destination, link.transport, link.call, inMillions(link.bytes), inMillions(link.timeNs),
               link.timeNs > 0 ? inMillions(link.bytes) / inMillions(link.timeNs) : 0);
    }

    WrittenFiles finish() override {
        m_statements.clear();
        run("COMMIT");
        m_database.reset();
        std::error_code error;
        if (m_cause.isEmpty()) // unlike Qt's, this replaces an earlier result in one go
            std::filesystem::rename(m_draft.toStdU16String(), m_path.toStdU16String(), error);
        if (error)
            m_cause = QString::fromLocal8Bit(error.message().c_str());
        return m_cause.isEmpty() ? WrittenFiles{{m_path}}
                                 : WrittenFiles{{}, clusterFileError(m_path, m_cause)};
    }

private:
    using Statement =
        std::unique_ptr<sqlite3_stmt, decltype([](sqlite3_stmt* done) { sqlite3_finalize(done); })>;

    void check(int status) {
        if (status != SQLITE_OK && status != SQLITE_DONE && m_cause.isEmpty())
            m_cause = QString::fromUtf8(sqlite3_errstr(status));
    }
    void run(const std::string& sql) {
        if (m_cause.isEmpty())
            check(sqlite3_exec(m_database.get(), sql.c_str(), nullptr, nullptr, nullptr));
    }

    template <typename... Values>
    void insert(const ClusterTableSchema& table, const Values&... values) {
        insertCells(table, std::array{model::toCell(values)...});
    }

    void insertCells(const ClusterTableSchema& table, std::span<const model::Cell> cells) {
        Statement& statement = m_statements[table.name];
        if (!statement && m_cause.isEmpty()) {
            run(std::string("CREATE TABLE ") + table.name + " (" + table.columns + ')');
            std::string sql = std::string("INSERT INTO ") + table.name + " VALUES (?";
            for (std::size_t column = 1; column < cells.size(); ++column)
                sql += ", ?";
            sqlite3_stmt* prepared = nullptr;
            check(sqlite3_prepare_v2(m_database.get(), (sql + ')').c_str(), -1, &prepared, nullptr));
            statement.reset(prepared);
        }
        if (!m_cause.isEmpty())
            return;
        int place = 0;
        for (const model::Cell& cell : cells) {
            ++place;
            if (const auto* integer = std::get_if<std::int64_t>(&cell))
                check(sqlite3_bind_int64(statement.get(), place, *integer));
            else if (const auto* number = std::get_if<double>(&cell))
                check(sqlite3_bind_double(statement.get(), place, *number));
            else if (const auto* text = std::get_if<std::string>(&cell))
                check(sqlite3_bind_text64(statement.get(), place, text->data(), text->size(), nullptr,
                                          SQLITE_UTF8));
        }
        check(sqlite3_step(statement.get()));
        sqlite3_reset(statement.get());
        sqlite3_clear_bindings(statement.get());
    }

    QString m_path;
    QString m_draft;
    QString m_cause;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database{nullptr, sqlite3_close};
    std::map<std::string_view, Statement> m_statements;
};

} // namespace

std::unique_ptr<ClusterFiles> clusterDatabase(const QString& folder) {
    return std::make_unique<ClusterDatabase>(folder);
}

} // namespace exporters
