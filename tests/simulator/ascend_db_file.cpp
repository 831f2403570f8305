// See ascend_db_file.h.
#include "tests/simulator/ascend_db_file.h"

#include <stdexcept>

namespace simulator {

AscendDbFile::Enumeration::Enumeration(SqliteOutput& file, const std::string& table,
                                       std::vector<Entry> entries)
    : m_entries(std::move(entries)) {
    const Table rows = file.createTable(table, "id INTEGER PRIMARY KEY,name TEXT");
    for (const auto& [id, name] : m_entries)
        rows.add({id, name});
}

std::int64_t AscendDbFile::Enumeration::operator[](std::string_view name) const {
    for (const Entry& entry : m_entries)
        if (entry.second == name)
            return entry.first;
    throw std::logic_error("no number for " + std::string(name));
}

AscendDbFile::AscendDbFile(const JobSpec& spec, const AscendMetadata& jobMetadata, RankTruth& truth)
    : SqliteOutput(truth.database), spec(spec), place(spec, truth.rank), truth(truth),
      m_strings(createTable("STRING_IDS", "id INTEGER PRIMARY KEY,value TEXT")) {
    createTable("RANK_DEVICE_MAP", "rankId INTEGER,deviceId INTEGER").add({place.rank, place.device});
    createTable("NPU_INFO", "id INTEGER,name TEXT").add({place.device, "Ascend910B"});
    createTable("HOST_INFO", "hostUid TEXT,hostName TEXT")
        .add({std::to_string(7'100'000'000'000'000'000 + place.host), place.hostName()});
    const Table metadata = createTable("META_DATA", "name TEXT,value TEXT");
    metadata.add({"SCHEMA_VERSION", "1.0.0"});
    metadata.add({"SCHEMA_VERSION_MAJOR", "1"});
    metadata.add({"SCHEMA_VERSION_MINOR", "0"});
    metadata.add({"SCHEMA_VERSION_MICRO", "0"});
    metadata.add({"simulated", "true"});
    for (const auto& [name, value] : jobMetadata)
        metadata.add({name, value});
    const Enumeration apiTypes(*this, "ENUM_API_TYPE",
                               {{5'000, "runtime"},
                                {10'000, "node"},
                                {20'000, "acl"},
                                {50'001, "op"},
                                {50'002, "queue"},
                                {50'003, "trace"}});
}

std::int64_t AscendDbFile::text(std::string_view value) {
    if (const auto known = m_stringIds.find(value); known != m_stringIds.end())
        return known->second;
    const std::int64_t id = std::ssize(m_stringIds);
    m_stringIds.emplace(value, id);
    m_strings.add({id, value});
    return id;
}

} // namespace simulator
