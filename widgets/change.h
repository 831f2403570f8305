// A change against a baseline: red where it is more, and always with its sign.
#pragma once

#include "widgets/text.h"
#include "widgets/tones.h"

namespace widgets {

inline QString durationChangeText(model::Nanos changeNs) {
    return qt(model::signedText(changeNs, model::Unit::Duration));
}

inline QString bytesChangeText(std::int64_t bytes) {
    return qt(model::signedText(bytes, model::Unit::Bytes));
}

// Of the larger value: from -1 for what is gone to 1 for what is new.
inline double changeShare(std::int64_t base, std::int64_t now) {
    return static_cast<double>(now - base) / static_cast<double>(std::max({base, now, std::int64_t{1}}));
}

inline bool isNotableChange(std::int64_t base, std::int64_t now) {
    return std::abs(changeShare(base, now)) >= 0.05;
}

inline Tone changeTone(std::int64_t base, std::int64_t now) {
    return now > base && isNotableChange(base, now) ? Tone::Warning : Tone::Good;
}

// Text stays legible on it.
inline QRgb changeGround(std::int64_t base, std::int64_t now) {
    const QRgb plain = mix(theme().panel.rgb(), theme().quietText.rgb(), 0.2);
    if (!isNotableChange(base, now))
        return plain;
    return mix(plain, now > base ? 0xFFF0504F : 0xFF1FAF96,
               0.12 + 0.5 * std::sqrt(std::abs(changeShare(base, now))));
}

} // namespace widgets
