// Flattens one entry of dump.json into values, as msprobe flattens it into rows.
#pragma once

#include "importers/io/lenient_json.h"
#include "model/dump.h"

namespace importers::msprobe {

// Whether it is one of the keys within an entry, such as "output".
bool isEntryPart(std::string_view key);
// For true, false, NaN and the infinities.
std::optional<model::Statistic> statisticOfWord(std::string_view word);

class EntryReader {
public:
    explicit EntryReader(model::Dump& dump) : m_dump(dump) {}

    // Appends the values of the dump's last call. False, with nothing appended, if the text cannot be read.
    bool read(LenientJson& json);

    bool sawChecksum = false;
    bool sawMindSpore = false;
    bool sawStatistic = false;
    std::int64_t refusedFiles = 0; // whose names lead out of their folder

private:
    struct Leaf;

    bool readParts(LenientJson& json);
    bool readTree(LenientJson& json, int depth);
    bool readList(LenientJson& json, int depth, bool indexFirst);
    void addLeaf(const Leaf& leaf);
    void describeTensor(const Leaf& leaf, model::DumpValue& value);
    void describeOther(const Leaf& leaf, model::DumpValue& value);
    model::Statistic statisticIn(const JsonToken& token, bool wordsInQuotes);
    model::StringId intern(const JsonToken& token) { return m_dump.strings.intern(token.text(m_scratch)); }

    model::Dump& m_dump;
    std::vector<std::pair<int, model::DumpValue>> m_found; // with the place of their part among the rows
    int m_part = 0;
    std::string m_path;
    std::string m_scratch;
    JsonMembers m_members;
};

} // namespace importers::msprobe
