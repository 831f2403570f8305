// Every field of a digest as text. A field that the model gains stops this from compiling, as a reminder to
// give it a column in importers/digest/digest_layout.h.
#pragma once

#include "model/digest.h"

#include <QString>

#include <sstream>

namespace tests {

class WholeDigest {
public:
    static QString textOf(const model::RankDigest& digest) {
        WholeDigest whole;
        const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r] = digest;
        whole.line(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r);
        return QString::fromStdString(whole.m_out.str());
    }

private:
    template <typename... Fields>
    void line(const Fields&... fields) {
        ((put(fields), m_out << ' '), ...);
        m_out << '\n';
    }
    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_enum_v<Value>)
            m_out << static_cast<int>(value);
        else
            m_out << std::hexfloat << value;
    }
    template <typename Value>
    void put(const std::optional<Value>& value) {
        if (value)
            put(*value);
        else
            m_out << "none";
    }
    template <typename Value>
    void put(const std::vector<Value>& values) {
        for (const Value& value : values)
            line(value);
    }
    void put(const model::StringPool& strings) {
        for (model::StringId id = 0; id < strings.size(); ++id)
            line(strings[id]);
    }
    void put(const model::TimeRange& time) { line(time.startNs, time.endNs); }
    void put(const model::ParallelSizes& row) {
        const auto& [a, b, c, d, e] = row;
        line(a, b, c, d, e);
    }
    void put(const model::WorkSplit& row) {
        const auto& [a, b, c, d, e, f, g, h] = row;
        line(a, b, c, d, e, f, g, h);
    }
    void put(const model::DigestStep& row) {
        const auto& [a, b, c, d, e, f, g, h, i, j] = row;
        line(a, b, c, d, e, f, g, h, i, j);
    }
    void put(const model::DigestGroup& row) {
        const auto& [a, b, c, d, e] = row;
        line(a, b, c, d.numbers(), e);
    }
    void put(const model::DigestExchange& row) {
        const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n] = row;
        line(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
    }
    void put(const model::DigestPackets& row) {
        const auto& [a, b, c, d, e, f] = row;
        line(a, b, c, d, e, f);
    }
    void put(const model::DigestLink& row) {
        const auto& [a, b, c, d, e, f, g, h, i, j, k] = row;
        line(a, b, c, d, e, f, g, h, i, j, k);
    }
    void put(const model::DigestOperator& row) {
        const auto& [a, b, c, d, e] = row;
        line(a, b, c, d, e);
    }
    void put(const model::Diagnostic& row) {
        const auto& [a, b, c, d, e] = row;
        line(a, b, c, d, e);
    }

    std::ostringstream m_out;
};

} // namespace tests
