// Records that arrive in any order, are kept at about half their size, and are read in sorted order.
//
// Every 2,048 of them are sorted and packed into a run of narrow columns. Reading merges the runs, which
// costs next to nothing for input that is roughly in order, and log(runs) a record at worst.
#pragma once

#include "model/columns.h"

#include <array>

namespace model {

// A Codec has `Record`; `Fields`, an array of int64 whose first is a time; `fieldsOf`, `recordOf` and
// `before`.
template <typename Codec>
class PackedRecords {
public:
    using Record = typename Codec::Record;
    using Fields = typename Codec::Fields;

    struct Bounds {
        Fields low;
        Fields high;

        Bounds() {
            low.fill(std::numeric_limits<std::int64_t>::max());
            high.fill(std::numeric_limits<std::int64_t>::min());
        }
        void add(const Fields& lowest, const Fields& highest) {
            for (std::size_t field = 0; field < low.size(); ++field) {
                low[field] = std::min(low[field], lowest[field]);
                high[field] = std::max(high[field], highest[field]);
            }
        }
    };

    void add(const Record& record) {
        m_loose.push_back(record);
        ++m_size;
        if (m_loose.size() == runLength)
            pack();
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    // Packs what has come so far, and gives a mark for shiftSince().
    std::size_t seal() {
        pack();
        m_loose = std::vector<Record>();
        return m_runs.size();
    }

    void shiftSince(std::size_t mark, Nanos byNs) {
        for (const std::size_t end = seal(); mark < end; ++mark) {
            m_runs[mark].columns[0].shift(byNs);
            m_runs[mark].bounds.low[0] += byNs;
            m_runs[mark].bounds.high[0] += byNs;
        }
    }

    void widen(Bounds& bounds) {
        seal();
        for (const Run& run : m_runs)
            bounds.add(run.bounds.low, run.bounds.high);
    }

    template <typename Visit>
    void forEachInAnyOrder(const Visit& visit) const {
        for (const Run& run : m_runs) {
            for (std::size_t i = 0; i < run.size(); ++i)
                visit(run[i]);
        }
        for (const Record& record : m_loose)
            visit(record);
    }

    template <typename Visit>
    void forEach(const Visit& visit) {
        merge(visit, [](Run&) {});
    }

    // As forEach, and leaves nothing. The memory goes back to the system on the way.
    template <typename Visit>
    void drain(const Visit& visit) {
        constexpr std::size_t runsBetweenReturns = 128;
        std::size_t freed = 0;
        merge(visit, [&](Run& run) {
            run = {};
            if (++freed % runsBetweenReturns == 0)
                returnFreedMemory();
        });
        *this = {};
    }

private:
    static constexpr std::size_t runLength = 2048;
    static constexpr std::size_t fieldCount = std::tuple_size_v<Fields>;

    struct Run {
        Bounds bounds;
        std::array<NarrowColumn<std::int64_t>, fieldCount> columns;

        std::size_t size() const { return columns[0].size(); }
        Record operator[](std::size_t index) const {
            return [&]<std::size_t... Field>(std::index_sequence<Field...>) {
                return Codec::recordOf({columns[Field][index]...});
            }
            (std::make_index_sequence<fieldCount>());
        }
    };

    void pack() {
        if (m_loose.empty())
            return;
        const auto before = [](const Record& a, const Record& b) { return Codec::before(a, b); };
        // A merge sort, because it gains the most from stretches that are in order already.
        if (!std::is_sorted(m_loose.begin(), m_loose.end(), before))
            std::stable_sort(m_loose.begin(), m_loose.end(), before);
        Run& run = m_runs.emplace_back();
        [&]<std::size_t... Field>(std::index_sequence<Field...>) {
            (packField<Field>(run), ...);
        }
        (std::make_index_sequence<fieldCount>());
        m_loose.clear();
    }

    template <std::size_t Field>
    void packField(Run& run) const {
        std::int64_t low = run.bounds.low[Field];
        std::int64_t high = run.bounds.high[Field];
        for (const Record& record : m_loose) {
            low = std::min(low, Codec::fieldsOf(record)[Field]);
            high = std::max(high, Codec::fieldsOf(record)[Field]);
        }
        run.bounds.low[Field] = low;
        run.bounds.high[Field] = high;
        run.columns[Field] = {m_loose.size(), low, high};
        run.columns[Field].fill([this](std::size_t i) { return Codec::fieldsOf(m_loose[i])[Field]; });
    }

    template <typename Visit, typename Done>
    void merge(const Visit& visit, const Done& done) {
        struct Cursor {
            Record record;
            Run* run;
            std::size_t next;
        };
        const auto later = [](const Cursor& a, const Cursor& b) { return Codec::before(b.record, a.record); };
        seal();
        std::vector<Cursor> heap;
        heap.reserve(m_runs.size());
        for (Run& run : m_runs)
            heap.push_back({run[0], &run, 1});
        std::make_heap(heap.begin(), heap.end(), later);
        while (!heap.empty()) {
            std::pop_heap(heap.begin(), heap.end(), later);
            Cursor cursor = heap.back();
            heap.pop_back();
            for (;;) {
                visit(cursor.record);
                if (cursor.next == cursor.run->size()) {
                    done(*cursor.run);
                    break;
                }
                cursor.record = (*cursor.run)[cursor.next++];
                if (!heap.empty() && later(cursor, heap.front())) {
                    heap.push_back(cursor);
                    std::push_heap(heap.begin(), heap.end(), later);
                    break;
                }
            }
        }
    }

    std::vector<Run> m_runs;
    std::vector<Record> m_loose;
    std::size_t m_size = 0;
};

} // namespace model
