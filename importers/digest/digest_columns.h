// Stores rows as numbered columns of varints, framed as Protocol Buffers. A reader skips the columns that it
// does not know, and leaves the default where one is absent.
#pragma once

#include "model/rank_list.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <QString>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace importers::columns {

constexpr std::size_t mostColumns = 64;

class Writer {
public:
    template <typename Value>
    void operator()(std::size_t column, const Value& value) {
        put(m_columns[column], value);
    }
    // As the difference from the row before.
    void rising(std::size_t column, std::int64_t value) {
        const auto bits = static_cast<std::uint64_t>(value);
        put(m_columns[column], static_cast<std::int64_t>(bits - std::exchange(m_last[column], bits)));
    }
    // Whether the part is there. Its own columns have a value only for the rows in which it is.
    template <typename Part>
    const Part* part(std::size_t column, const std::optional<Part>& value) {
        put(m_columns[column], value.has_value());
        return value ? &*value : nullptr;
    }

    void addTo(protozero::pbf_writer& message, protozero::pbf_tag_type table) const {
        protozero::pbf_writer columns(message, table);
        for (protozero::pbf_tag_type column = 1; column < mostColumns; ++column) {
            if (!m_columns[column].empty())
                columns.add_bytes(column, m_columns[column]);
        }
    }

private:
    template <typename Value>
    static void put(std::string& out, const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) // a round number ends in zeros, which this puts first
            protozero::add_varint_to_buffer(&out, qbswap(std::bit_cast<quint64>(double{value})));
        else
            protozero::add_varint_to_buffer(&out,
                                            protozero::encode_zigzag64(static_cast<std::int64_t>(value)));
    }
    template <typename Value>
    static void put(std::string& out, const std::optional<Value>& value) {
        put(out, value.has_value());
        if (value)
            put(out, *value);
    }
    static void put(std::string& out, const std::string& text) {
        put(out, text.size());
        out += text;
    }
    static void put(std::string& out, const QString& text) { put(out, text.toStdString()); }
    static void put(std::string& out, const model::RankList& numbers) {
        put(out, numbers.size());
        std::uint32_t last = 0;
        for (const int number : numbers) {
            const auto bits = static_cast<std::uint32_t>(number);
            put(out, static_cast<std::int32_t>(bits - std::exchange(last, bits)));
        }
    }

    std::array<std::string, mostColumns> m_columns;
    std::array<std::uint64_t, mostColumns> m_last{};
};

// Throws protozero::exception where a column ends too soon.
class Reader {
public:
    explicit Reader(protozero::pbf_reader table) {
        while (table.next()) {
            const protozero::pbf_tag_type column = table.tag();
            if (column >= mostColumns || table.wire_type() != protozero::pbf_wire_type::length_delimited) {
                table.skip();
                continue;
            }
            const protozero::data_view bytes = table.get_view();
            m_columns[column] = {bytes.data(), bytes.data() + bytes.size()};
        }
    }

    template <typename Value>
    void operator()(std::size_t column, Value& value) {
        if (m_columns[column].at)
            get(m_columns[column], value);
    }
    template <typename Value>
    void rising(std::size_t column, Value& value) {
        std::int64_t difference = 0;
        (*this)(column, difference);
        value = static_cast<Value>(m_last[column] += static_cast<std::uint64_t>(difference));
    }
    template <typename Part>
    Part* part(std::size_t column, std::optional<Part>& value) {
        bool there = false;
        (*this)(column, there);
        return there ? &value.emplace() : nullptr;
    }

    // No count is stored: every row has a value in column 1.
    bool hasRow() const { return m_columns[1].at != m_columns[1].end; }
    std::size_t rowsAtMost() const {
        return static_cast<std::size_t>(
            std::count_if(m_columns[1].at, m_columns[1].end, [](char byte) { return (byte & 0x80) == 0; }));
    }

private:
    struct Cursor {
        const char* at = nullptr;
        const char* end = nullptr;
    };

    template <typename Value>
    static void get(Cursor& in, Value& value) {
        const std::uint64_t bits = protozero::decode_varint(&in.at, in.end);
        if constexpr (std::is_floating_point_v<Value>)
            value = static_cast<Value>(std::bit_cast<double>(qbswap(quint64{bits})));
        else
            value = static_cast<Value>(protozero::decode_zigzag64(bits));
    }
    template <typename Value>
    static void get(Cursor& in, std::optional<Value>& value) {
        bool there = false;
        get(in, there);
        if (there)
            get(in, value.emplace());
    }
    static std::size_t length(Cursor& in) {
        std::uint64_t count = 0;
        get(in, count);
        if (std::cmp_greater(count, in.end - in.at))
            throw protozero::end_of_buffer_exception();
        return count;
    }
    static void get(Cursor& in, std::string& text) {
        const std::size_t size = length(in);
        text.assign(in.at, size);
        in.at += size;
    }
    static void get(Cursor& in, QString& text) {
        std::string utf8;
        get(in, utf8);
        text = QString::fromStdString(utf8);
    }
    static void get(Cursor& in, model::RankList& ranks) {
        // Every rank's file lists the whole job, which is decoded once.
        thread_local std::pair<std::string, model::RankList> longest;
        const char* begin = in.at;
        if (!longest.first.empty() && std::string_view(in.at, in.end).starts_with(longest.first)) {
            in.at += longest.first.size();
            ranks = longest.second;
            return;
        }
        std::vector<int> numbers(length(in));
        std::uint32_t last = 0;
        for (int& number : numbers) {
            get(in, number);
            number = static_cast<int>(last += static_cast<std::uint32_t>(number));
        }
        ranks = std::move(numbers);
        if (ranks.size() > longest.second.size())
            longest = {std::string(begin, in.at), ranks};
    }

    std::array<Cursor, mostColumns> m_columns;
    std::array<std::uint64_t, mostColumns> m_last{};
};

// `layout(io, row)` names the columns of a row, for writing and for reading alike.
class TablesWriter {
public:
    explicit TablesWriter(std::string& out) : m_message(out) {}

    template <typename Rows, typename Layout>
    void rows(protozero::pbf_tag_type table, const Rows& rows, Layout layout) {
        Writer writer;
        for (const auto& row : rows)
            layout(writer, row);
        writer.addTo(m_message, table);
    }
    template <typename Row, typename Layout>
    void row(protozero::pbf_tag_type table, const Row& row, Layout layout) {
        rows(table, std::span(&row, 1), layout);
    }

private:
    protozero::pbf_writer m_message;
};

class TablesReader {
public:
    explicit TablesReader(std::string_view bytes) : m_message(bytes.data(), bytes.size()) {}

    template <typename Row, typename Layout>
    void rows(protozero::pbf_tag_type table, std::vector<Row>& rows, Layout layout) const {
        Reader reader = find(table);
        rows.reserve(std::min<std::size_t>(reader.rowsAtMost(), 1 << 16));
        while (reader.hasRow())
            layout(reader, rows.emplace_back());
    }
    template <typename Row, typename Layout>
    void row(protozero::pbf_tag_type table, Row& row, Layout layout) const {
        Reader reader = find(table);
        layout(reader, row);
    }

private:
    Reader find(protozero::pbf_tag_type table) const {
        protozero::pbf_reader message = m_message;
        return Reader(message.next(table, protozero::pbf_wire_type::length_delimited)
                          ? message.get_message()
                          : protozero::pbf_reader());
    }

    protozero::pbf_reader m_message;
};

} // namespace importers::columns
