// What the tables of an Ascend profiler database share: the file, its strings and enumerations, and whose
// data it is.
#pragma once

#include "tests/simulator/ascend_communication_json.h"
#include "tests/simulator/simulator.h"
#include "tests/simulator/sqlite_output.h"

#include <map>

namespace simulator {

// Whatever is written to the file is counted into `truth`.
struct AscendDbFile : SqliteOutput {
    // An ENUM_* table.
    class Enumeration {
    public:
        using Entry = std::pair<std::int64_t, std::string_view>;

        Enumeration(SqliteOutput& file, const std::string& table, std::vector<Entry> entries);

        std::int64_t operator[](std::string_view name) const;

    private:
        std::vector<Entry> m_entries;
    };

    AscendDbFile(const JobSpec& spec, const AscendMetadata& jobMetadata, RankTruth& truth);

    // Its id in STRING_IDS.
    std::int64_t text(std::string_view value);
    std::int64_t globalTid(std::int64_t tid) const { return place.pid << 32 | tid; }

    const JobSpec& spec;
    const Placement place;
    RankTruth& truth;

private:
    Table m_strings;
    std::map<std::string, std::int64_t, std::less<>> m_stringIds;
};

} // namespace simulator
