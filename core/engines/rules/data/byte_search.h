#pragma once

#include <QtGlobal>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace lw::rules {

/// Sixteen bytes of text, which are searched at once. Each function returns a bit for each byte, the first lowest.
class ByteBlock {
public:
    static constexpr std::size_t size = 16;

#ifdef __SSE2__
    explicit ByteBlock(const char* bytes) : m_bytes(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes))) {}

    unsigned equalTo(char sign) const {
        return unsigned(_mm_movemask_epi8(_mm_cmpeq_epi8(m_bytes, _mm_set1_epi8(sign))));
    }
    unsigned controls() const {
        return unsigned(_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(m_bytes, _mm_set1_epi8(0x1F)), m_bytes)));
    }

private:
    __m128i m_bytes;
#else
    explicit ByteBlock(const char* bytes) : m_bytes(bytes) {}

    unsigned equalTo(char sign) const {
        return where([sign](char byte) { return byte == sign; });
    }
    unsigned controls() const {
        return where([](char byte) { return quint8(byte) < 0x20; });
    }

private:
    unsigned where(const auto& test) const {
        unsigned bits = 0;
        for (std::size_t at = 0; at < size; ++at) {
            bits |= unsigned(test(m_bytes[at])) << at;
        }
        return bits;
    }

    const char* m_bytes;
#endif
};

} // namespace lw::rules
