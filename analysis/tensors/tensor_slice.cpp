// Pools a two-dimensional slice of a tensor into a grid that fits the screen.
#include "analysis/tensors/element_errors.h"
#include "analysis/tensors/tensor_metrics.h"
#include "analysis/tensors/tensor_stream.h"
#include "analysis/tensors/tensor_views.h"

namespace analysis {
namespace {

struct GridAxis {
    std::int64_t length = 1;
    std::int64_t step = 0; // from one index to the next, in the tensor's row-major order
    std::int64_t perCell = 1;
    std::int64_t cells = 1;
    std::int64_t cellStep = 1; // in the grid
};

// Walks the slice in the tensor's order, and reads neighbours together.
struct SlicePooler {
    static constexpr std::int64_t gap = 1 << 13; // reading so many elements costs as much as one more read

    const model::Tensor& tensor;
    const model::Tensor* golden; // for errors
    bool relative;
    std::int64_t base = 0;
    GridAxis outer;
    GridAxis inner;

    // The slice's elements are numbered in the tensor's order.
    std::int64_t flatOf(std::int64_t number) const {
        return base + number / inner.length * outer.step + number % inner.length * inner.step;
    }

    std::int64_t endOfRead(std::int64_t from, std::int64_t end, std::int64_t blockSize) const {
        if (inner.step > gap)
            return from + 1;
        if (outer.step - (inner.length - 1) * inner.step > gap)
            end = std::min(end, (from / inner.length + 1) * inner.length);
        std::int64_t fits = from + 1;
        while (fits < end) {
            const std::int64_t middle = end - (end - fits) / 2;
            if (flatOf(middle - 1) - flatOf(from) < blockSize)
                fits = middle;
            else
                end = middle - 1;
        }
        return fits;
    }

    void poolRead(std::int64_t from, std::int64_t to, const double* a, const double* b,
                  TensorSlice& slice) const {
        const bool single = golden && tensor.singlePrecision() && golden->singlePrecision();
        const std::int64_t first = flatOf(from);
        while (from < to) {
            const std::int64_t along = from % inner.length;
            const auto cell = static_cast<std::size_t>(from / inner.length / outer.perCell * outer.cellStep +
                                                       along / inner.perCell * inner.cellStep);
            const std::int64_t count =
                std::min({to - from, inner.length - along, inner.perCell - along % inner.perCell});
            double& held = slice.cells[cell];
            std::int64_t& heldFlat = slice.flats[cell];
            for (std::int64_t i = 0, at = flatOf(from) - first; i < count; ++i, at += inner.step) {
                const double value = !golden    ? a[at]
                                     : relative ? relativeElementError(a[at], b[at], single)
                                                : absoluteElementError(a[at], b[at]);
                if (heldFlat < 0 || (!(std::abs(value) <= std::abs(held)) && !std::isnan(held))) {
                    held = value;
                    heldFlat = first + at;
                }
            }
            from += count;
        }
    }

    std::string pool(std::int64_t from, std::int64_t end, std::int64_t blockSize, const std::stop_token& stop,
                     TensorSlice& slice) const {
        std::vector<double> a;
        std::vector<double> b;
        while (from < end) {
            const std::int64_t to = endOfRead(from, end, blockSize);
            a.resize(static_cast<std::size_t>(flatOf(to - 1) - flatOf(from) + 1));
            b.resize(golden ? a.size() : 0);
            std::string error = stop.stop_requested() ? tensorReadStopped() : tensor.read(flatOf(from), a);
            if (error.empty() && golden)
                error = golden->read(flatOf(from), b);
            if (!error.empty())
                return error;
            poolRead(from, to, a.data(), b.data(), slice);
            from = to;
        }
        return {};
    }
};

std::string whyNoSlice(const model::Tensor& tensor, const TensorSliceQuery& query) {
    const auto axes = static_cast<int>(tensor.shape.size());
    if (tensor.size == 0)
        return Words::tr("The tensor has no elements.");
    if (std::max(query.rowAxis, query.columnAxis) >= axes ||
        (query.rowAxis >= 0 && query.rowAxis == query.columnAxis))
        return filled(Words::tr("Rows and columns must be two different axes of the shape %1."),
                      indexText(tensor.shape));
    for (std::size_t axis = 0; axis < std::min(tensor.shape.size(), query.index.size()); ++axis) {
        const bool shown = std::cmp_equal(axis, query.rowAxis) || std::cmp_equal(axis, query.columnAxis);
        if (!shown && (query.index[axis] < 0 || query.index[axis] >= tensor.shape[axis]))
            return filled(Words::tr("The index %1 is outside the shape %2."), indexText(query.index),
                          indexText(tensor.shape));
    }
    return {};
}

// Sets the pooler's geometry, and returns the empty grid.
TensorSlice layOutSlice(std::span<const std::int64_t> shape, const TensorSliceQuery& query,
                        SlicePooler& pooler) {
    const auto gridAxis = [](std::int64_t length, std::int64_t step, int most) {
        const std::int64_t perCell = (length - 1) / std::max(most, 1) + 1;
        return GridAxis{length, length > 1 ? step : 0, perCell, (length - 1) / perCell + 1};
    };
    GridAxis rows;
    GridAxis columns;
    std::int64_t step = 1;
    for (std::size_t axis = shape.size(); axis-- > 0; step *= shape[axis]) {
        if (std::cmp_equal(axis, query.rowAxis))
            rows = gridAxis(shape[axis], step, query.maxRows);
        else if (std::cmp_equal(axis, query.columnAxis))
            columns = gridAxis(shape[axis], step, query.maxColumns);
        else if (axis < query.index.size())
            pooler.base += query.index[axis] * step;
    }
    rows.cellStep = columns.cells;
    pooler.outer = rows;
    pooler.inner = columns;
    if (columns.length == 1 || (rows.length > 1 && rows.step < columns.step))
        std::swap(pooler.outer, pooler.inner);
    const auto cells = static_cast<std::size_t>(rows.cells * columns.cells);
    return {{},
            static_cast<int>(rows.cells),
            static_cast<int>(columns.cells),
            rows.perCell,
            columns.perCell,
            std::vector<double>(cells),
            std::vector<std::int64_t>(cells, -1)};
}

} // namespace

TensorSlice sliceTensor(const model::Tensor& target, const model::Tensor* golden,
                        const TensorSliceQuery& query, int threads, const std::stop_token& stop) {
    const bool relative = query.quantity == SliceQuantity::RelativeError;
    const bool ofErrors = relative || query.quantity == SliceQuantity::AbsoluteError;
    if (!golden && query.quantity != SliceQuantity::Target)
        return {Words::tr("There is no golden tensor.")};
    const bool paired = golden && shapesAgree(target, *golden);
    if (ofErrors && !paired)
        return {filled(Words::tr("The shapes %1 and %2 differ, so elements have no partners."),
                       indexText(target.shape), indexText(golden->shape))};
    const model::Tensor& source = query.quantity == SliceQuantity::Golden ? *golden : target;
    const model::Tensor& frame = paired ? target : source;
    if (std::string error = whyNoSlice(frame, query); !error.empty())
        return {error};

    SlicePooler pooler{source, ofErrors ? golden : nullptr, relative};
    TensorSlice slice = layOutSlice(frame.shape, query, pooler);
    // Each thread has a band of whole cells.
    const TensorStream stream(source, pooler.golden);
    const GridAxis& outer = pooler.outer;
    const std::int64_t bands = std::min({static_cast<std::int64_t>(stream.workers<double>(threads)),
                                         outer.cells, static_cast<std::int64_t>(stream.blocks())});
    const auto startOf = [&](std::size_t band) {
        const std::int64_t cell = outer.cells * static_cast<std::int64_t>(band) / bands;
        return std::min(outer.length, cell * outer.perCell) * pooler.inner.length;
    };
    std::vector<std::string> errors(static_cast<std::size_t>(bands));
    model::parallelFor(errors.size(), threads, [&](std::size_t band) {
        errors[band] = pooler.pool(startOf(band), startOf(band + 1), stream.blockSize(), stop, slice);
    });
    if (std::string error = std::ranges::max(errors); !error.empty())
        return {error};
    return slice;
}

TensorSliceQuery defaultSlice(const model::Tensor& tensor) {
    TensorSliceQuery query;
    query.index.resize(tensor.shape.size());
    for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
        if (tensor.shape[axis] != 1)
            query.rowAxis = std::exchange(query.columnAxis, static_cast<int>(axis));
    }
    return query;
}

} // namespace analysis
