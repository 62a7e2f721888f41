#include "core/document/document.h"

#include "core/base/error.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"

#include <QDataStream>
#include <QIODevice>

#include <array>
#include <numeric>

namespace lw::document {
namespace {

/// Calls the function for each text and number, and for each list before its elements.
template <typename Value, typename Visit>
void visitParts(Value& value, const Visit& visit) {
    const auto each = [&](auto&... parts) { (visitParts(parts, visit), ...); };
    if constexpr (std::is_same_v<Value, Document>) {
        each(value.title, value.kind, value.origin, value.language, value.sections);
    } else if constexpr (std::is_same_v<Value, Section>) {
        each(value.title, value.blocks);
    } else if constexpr (std::is_same_v<Value, Block>) {
        each(value.kind, value.title, value.text, value.columns, value.rows, value.series, value.bars);
    } else if constexpr (std::is_same_v<Value, Column>) {
        each(value.title, value.weight, value.style);
    } else if constexpr (std::is_same_v<Value, Cell>) {
        each(value.text, value.detail, value.tone);
    } else if constexpr (std::is_same_v<Value, Bar>) {
        each(value.label, value.counts);
    } else {
        visit(value);
        if constexpr (std::is_class_v<Value> && !std::is_same_v<Value, QString>) {
            for (auto& element : value) {
                visitParts(element, visit);
            }
        }
    }
}

template <typename Value>
constexpr bool isList = std::is_class_v<Value> && !std::is_same_v<Value, QString>;

constexpr quint32 documentMark = 0x4c575201;

} // namespace

QString fillOf(Tone tone) {
    constexpr std::array<const char*, toneCount> colors{"#5b6b7b", "#3b78b5", "#1b9e77",
                                                        "#d95f02", "#e6ab02", "#c3cbd4"};
    return colors.at(std::size_t(tone));
}

QString inkOf(Tone tone) {
    constexpr std::array<const char*, toneCount> colors{"#1c2530", "#24598f", "#0d7355",
                                                        "#b04500", "#875f00", "#5f6b78"};
    return colors.at(std::size_t(tone));
}

qint64 Bar::total() const {
    return std::accumulate(counts.begin(), counts.end(), qint64(0));
}

qint64 Block::longestBar() const {
    qint64 longest = 1;
    for (const Bar& bar : bars) {
        longest = std::max(longest, bar.total());
    }
    return longest;
}

void cleanTexts(Document& document) {
    visitParts(document, []<typename Value>(Value& value) {
        if constexpr (std::is_same_v<Value, QString>) {
            value = withoutPasswords(value)
                        .replace(QLatin1String("\r\n"), QLatin1String("\n"))
                        .replace(u'\t', QLatin1String("    "));
            const auto isControl = [](QChar sign) { return sign != u'\n' && sign.category() == QChar::Other_Control; };
            std::ranges::replace_if(value, isControl, QChar(u' '));
        }
    });
}

QByteArray toBytes(const Document& document) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << documentMark;
    Document copy = document;
    visitParts(copy, [&]<typename Value>(Value& value) {
        if constexpr (isList<Value>) {
            stream << quint32(value.size());
        } else {
            stream << value;
        }
    });
    return bytes;
}

Document documentIn(const QByteArray& bytes) {
    QDataStream stream(bytes);
    const auto require = [&](bool sound) {
        if (!sound || stream.status() != QDataStream::Ok) {
            throw Error(
                Tr::tr("The input is not a report from this version of Linkwright. Use linkwright-cli report."));
        }
    };
    quint32 number = 0;
    stream >> number;
    require(number == documentMark);
    Document document;
    visitParts(document, [&]<typename Value>(Value& value) {
        if constexpr (isList<Value>) {
            stream >> number;
            require(number <= stream.device()->bytesAvailable());
            value.resize(number);
        } else {
            stream >> value;
        }
    });
    require(stream.atEnd());
    return document;
}

} // namespace lw::document
