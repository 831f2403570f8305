#include "importers/tensors/strided_reader.h"

#include <algorithm>
#include <cstring>

namespace importers {
namespace {

using StridedAxes = std::vector<StridedReader::Axis>;

template <std::size_t width>
void copyStridedBox(std::span<const StridedReader::Axis> axes, const char* from, char* to) {
    const StridedReader::Axis axis = axes.front();
    if (axes.size() == 1) {
        for (std::int64_t i = 0; i < axis.count; ++i)
            std::memcpy(to + i * axis.outStep, from + i * axis.fileStep, width);
    } else {
        for (std::int64_t i = 0; i < axis.count; ++i)
            copyStridedBox<width>(axes.subspan(1), from + i * axis.fileStep, to + i * axis.outStep);
    }
}

// Reads boxes of elements in the file's order.
class BoxGatherer {
public:
    BoxGatherer(QFile& file, std::int64_t width) : m_file(file), m_width(width) {}

    bool gather(StridedAxes axes, std::int64_t position, char* out) {
        std::erase_if(axes, [](const StridedReader::Axis& axis) { return axis.count == 1; });
        if (axes.empty())
            return readAt(position, m_width, out);
        if (axes.size() == 1 && axes[0].fileStep == m_width && axes[0].outStep == m_width)
            return readAt(position, axes[0].count * m_width, out);
        std::ranges::stable_sort(axes, std::greater{}, &StridedReader::Axis::fileStep);
        return gatherSorted(axes, position, out);
    }

private:
    static constexpr std::int64_t bufferBytes = 1 << 18;
    static constexpr std::int64_t skipBytes = 1 << 12; // reading this much costs as much as one more read

    bool readAt(std::int64_t position, std::int64_t bytes, char* out) {
        return m_file.seek(position) && m_file.read(out, bytes) == bytes;
    }

    std::int64_t extentOf(std::span<const StridedReader::Axis> axes) const {
        std::int64_t bytes = m_width;
        for (const StridedReader::Axis& axis : axes)
            bytes += (axis.count - 1) * axis.fileStep;
        return bytes;
    }

    bool gatherSorted(std::span<StridedReader::Axis> axes, std::int64_t position, char* out) {
        const StridedReader::Axis outer = axes.front();
        const std::int64_t inner = extentOf(axes.subspan(1));
        // Parts that lie far apart are read one by one, and put a cache line apart.
        const std::int64_t pitch = outer.fileStep - inner > skipBytes ? inner + 64 : outer.fileStep;
        const std::int64_t together = inner > bufferBytes ? 1
                                      : pitch == 0        ? outer.count
                                                          : 1 + (bufferBytes - inner) / pitch;
        bool sound = true;
        for (std::int64_t i = 0; sound && i < outer.count; i += together) {
            axes.front() = {std::min(together, outer.count - i), pitch, outer.outStep};
            const std::int64_t from = position + i * outer.fileStep;
            char* to = out + i * outer.outStep;
            if (inner > bufferBytes)
                sound = gatherSorted(axes.subspan(1), from, to);
            else if (sound = fillBuffer(axes, from, outer.fileStep); sound)
                emptyBuffer(axes, to);
        }
        axes.front() = outer;
        return sound;
    }

    // The first axis has its step in the buffer, and `outerStep` in the file.
    bool fillBuffer(std::span<const StridedReader::Axis> axes, std::int64_t position,
                    std::int64_t outerStep) {
        const std::int64_t bytes = extentOf(axes);
        m_buffer.resize(std::max(m_buffer.size(), static_cast<std::size_t>(bytes)));
        if (axes.front().fileStep == outerStep)
            return readAt(position, bytes, m_buffer.data());
        for (std::int64_t i = 0; i < axes.front().count; ++i) {
            if (!readAt(position + i * outerStep, extentOf(axes.subspan(1)),
                        m_buffer.data() + i * axes.front().fileStep))
                return false;
        }
        return true;
    }

    void emptyBuffer(std::span<const StridedReader::Axis> axes, char* out) {
        // The buffer fits the cache and the output does not, so it is the output that is walked in order.
        m_byOutput.assign(axes.begin(), axes.end());
        std::ranges::sort(m_byOutput, std::greater{}, &StridedReader::Axis::outStep);
        const auto copy = m_width == 1   ? copyStridedBox<1>
                          : m_width == 2 ? copyStridedBox<2>
                          : m_width == 4 ? copyStridedBox<4>
                                         : copyStridedBox<8>;
        copy(m_byOutput, m_buffer.data(), out);
    }

    QFile& m_file;
    std::int64_t m_width;
    std::vector<char> m_buffer;
    StridedAxes m_byOutput;
};

} // namespace

StridedReader::StridedReader(const TensorLayout& layout)
    : m_start(layout.start), m_width(layout.type->realBytes) {
    if (std::ranges::count(layout.shape, 0) == 0) {
        m_start += layout.offset * layout.type->bytes;
        std::int64_t outStep = m_width;
        for (std::size_t i = layout.shape.size(); i-- > 0; outStep *= layout.shape[i]) {
            if (layout.shape[i] == 1)
                continue;
            const std::int64_t fileStep = layout.strides[i] * layout.type->bytes;
            if (!m_axes.empty() && fileStep == m_axes.front().count * m_axes.front().fileStep)
                m_axes.front().count *= layout.shape[i];
            else
                m_axes.insert(m_axes.begin(), {layout.shape[i], fileStep, outStep});
        }
    }
    if (m_axes.empty())
        m_axes.push_back({1, m_width, m_width});
}

bool StridedReader::scattered() const {
    return !std::ranges::is_sorted(m_axes, std::greater{}, &Axis::fileStep);
}

// A range is a few boxes: the rest of a row, whole rows, whole planes, and down again.
bool StridedReader::read(QFile& file, std::int64_t first, std::int64_t count, char* out) const {
    BoxGatherer gatherer(file, m_width);
    const std::int64_t end = (first + count) * m_width;
    for (std::int64_t at = first * m_width; at < end;) {
        StridedAxes box;
        std::int64_t position = m_start;
        for (const Axis& axis : m_axes) {
            const std::int64_t index = at / axis.outStep % axis.count;
            position += index * axis.fileStep;
            if (!box.empty())
                box.push_back(axis);
            else if (at % axis.outStep == 0 && axis.outStep <= end - at)
                box.push_back(
                    {std::min(axis.count - index, (end - at) / axis.outStep), axis.fileStep, axis.outStep});
        }
        const std::int64_t bytes = box.front().count * box.front().outStep;
        if (!gatherer.gather(std::move(box), position, out))
            return false;
        at += bytes;
        out += bytes;
    }
    return true;
}

} // namespace importers
