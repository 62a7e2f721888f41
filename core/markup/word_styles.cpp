#include "core/markup/word_styles.h"

#include <QRegularExpression>

namespace lw::markup {
namespace {

QString wordValue(const io::XmlReader& xml) {
    return xml.attribute(u"val");
}

bool isSwitchedOn(const io::XmlReader& xml) {
    const QString value = wordValue(xml);
    return value != u"0" && value != u"false" && value != u"off";
}

void readRunProperty(const io::XmlReader& xml, WordFormat& format) {
    if (xml.name() == u"strike" || xml.name() == u"dstrike") {
        format.struck = format.struck.value_or(false) || isSwitchedOn(xml);
    } else if (xml.name() == u"vertAlign") {
        format.raised = wordValue(xml) == u"superscript";
    } else if (xml.name() == u"vanish") {
        format.hidden = isSwitchedOn(xml);
    } else if (xml.name() == u"b") {
        format.bold = isSwitchedOn(xml);
    } else if (xml.name() == u"rFonts" && !xml.attribute(u"ascii").isEmpty()) {
        format.symbolic = xml.attribute(u"ascii") == u"Symbol";
    }
}

std::size_t wordLevel(int level) {
    return std::size_t(std::clamp(level, 0, int(WordNumbering::levelCount) - 1));
}

QString romanNumeral(qint64 number) {
    static const QList<std::pair<int, QString>> numerals{{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"},
                                                         {90, "XC"},  {50, "L"},   {40, "XL"}, {10, "X"},   {9, "IX"},
                                                         {5, "V"},    {4, "IV"},   {1, "I"}};
    QString text;
    for (const auto& [value, numeral] : numerals) {
        text += numeral.repeated(number / value);
        number %= value;
    }
    return text;
}

QString spelledNumber(qint64 number, const QString& format) {
    constexpr qint64 letters = 26;
    constexpr qint64 largestSpelled = 3999;
    if (number >= 1 && number <= largestSpelled && (format.endsWith(u"Roman") || format.endsWith(u"Letter"))) {
        const QString text = format.endsWith(u"Roman")
                                 ? romanNumeral(number)
                                 : QString((number - 1) / letters + 1, QChar(int(u'A' + (number - 1) % letters)));
        return format.startsWith(u"lower") ? text.toLower() : text;
    }
    // A custom format is given by example, as in "001, 002, 003, ...".
    const qsizetype width = format == u"decimalZero" ? 2 : (format.startsWith(u'0') ? format.left(9).indexOf(u',') : 1);
    return format == u"none" ? QString() : QString::number(number).rightJustified(width, u'0');
}

} // namespace

void WordFormat::read(io::XmlReader& xml) {
    constexpr int bodyText = 9;
    for (const int depth = xml.depth(); xml.nextBelow(depth);) {
        const QStringView name = xml.name();
        if (name.endsWith(u"Change")) {
            // These are the properties from before a tracked change.
            xml.readText();
        } else if (name == u"del" || name == u"moveFrom") {
            isDeleted = true;
        } else if (name == u"numId") {
            list = wordValue(xml).toInt();
        } else if (name == u"ilvl") {
            listLevel = int(wordLevel(wordValue(xml).toInt()));
        } else if (xml.depth() > depth + 1) {
            // The format of a paragraph's mark is not that of its text.
            continue;
        } else if (name == u"pStyle" || name == u"rStyle") {
            style = wordValue(xml);
        } else if (name == u"outlineLvl") {
            const int level = wordValue(xml).toInt();
            rank = level >= 0 && level < bodyText ? level + 1 : 0;
        } else {
            readRunProperty(xml, *this);
        }
    }
}

void WordFormat::inherit(const WordFormat& other) {
    for (const auto flag :
         {&WordFormat::struck, &WordFormat::raised, &WordFormat::hidden, &WordFormat::bold, &WordFormat::symbolic}) {
        this->*flag = (this->*flag).has_value() ? this->*flag : other.*flag;
    }
    for (const auto number : {&WordFormat::rank, &WordFormat::list, &WordFormat::listLevel}) {
        this->*number = (this->*number).has_value() ? this->*number : other.*number;
    }
    isContentsEntry = isContentsEntry || other.isContentsEntry;
}

void WordStyles::read(io::XmlReader& xml) {
    // The names of the built-in styles are English in every language of Word.
    static const QRegularExpression heading(R"((?i)\Aheading ([1-9])\z)");
    static const QRegularExpression contents(R"((?i)\A(?:toc [1-9]|table of figures)\z)");
    for (xml.nextBelow(0); xml.nextChildOf(1);) {
        WordFormat& format = m_styles[xml.attribute(u"styleId")];
        while (xml.nextChildOf(2)) {
            if (xml.name() == u"name") {
                format.isContentsEntry = wordValue(xml).contains(contents);
                if (const auto match = heading.match(wordValue(xml)); match.hasMatch()) {
                    format.rank = match.captured(1).toInt();
                }
            } else if (xml.name() == u"basedOn") {
                format.style = wordValue(xml);
            } else if (xml.name() == u"pPr" || xml.name() == u"rPr") {
                format.read(xml);
            }
        }
    }
}

WordFormat WordStyles::resolved(WordFormat format) const {
    // Styles may be based on each other in a circle.
    constexpr int longestChain = 20;
    QString name = format.style;
    for (int step = 0; step < longestChain && !name.isEmpty(); ++step) {
        const WordFormat style = m_styles.value(name);
        format.inherit(style);
        name = style.style;
    }
    return format;
}

void WordNumbering::read(io::XmlReader& xml) {
    for (xml.nextBelow(0); xml.nextChildOf(1);) {
        if (xml.name() == u"abstractNum") {
            readDefinition(xml);
        } else if (xml.name() == u"num") {
            readList(xml);
        }
    }
}

void WordNumbering::readLevel(io::XmlReader& xml, Levels& levels) {
    constexpr qsizetype longestText = 100;
    Level& level = levels.at(wordLevel(xml.attribute(u"ilvl").toInt()));
    level = {};
    for (const int depth = xml.depth(); xml.nextBelow(depth);) {
        if (xml.name() == u"start") {
            level.start = wordValue(xml).toInt();
        } else if (xml.name() == u"numFmt" && level.format.isEmpty()) {
            level.format = wordValue(xml) == u"custom" ? xml.attribute(u"format") : wordValue(xml);
        } else if (xml.name() == u"lvlText") {
            level.text = wordValue(xml).left(longestText);
        } else if (xml.name() == u"lvlRestart") {
            level.neverRestarts = wordValue(xml) == u"0";
        }
    }
}

void WordNumbering::readDefinition(io::XmlReader& xml) {
    const int id = xml.attribute(u"abstractNumId").toInt();
    for (const int depth = xml.depth(); xml.nextChildOf(depth);) {
        if (xml.name() == u"lvl") {
            readLevel(xml, m_definitions[id].levels);
        } else if (xml.name() == u"numStyleLink") {
            m_definitions[id].linkedStyle = wordValue(xml);
        } else if (xml.name() == u"styleLink") {
            m_definitionOfStyle.insert(wordValue(xml), id);
        }
    }
}

void WordNumbering::readList(io::XmlReader& xml) {
    List& list = m_lists[xml.attribute(u"numId").toInt()];
    std::size_t overridden = 0;
    for (const int depth = xml.depth(); xml.nextBelow(depth);) {
        if (xml.name() == u"abstractNumId") {
            const int id = wordValue(xml).toInt();
            list.definition = m_definitionOfStyle.value(m_definitions.value(id).linkedStyle, id);
            list.levels = m_definitions.value(list.definition).levels;
        } else if (xml.name() == u"lvlOverride") {
            overridden = wordLevel(xml.attribute(u"ilvl").toInt());
        } else if (xml.name() == u"startOverride") {
            list.levels.at(overridden).start = wordValue(xml).toInt();
            list.restarts.at(overridden) = true;
        } else if (xml.name() == u"lvl") {
            const int start = list.levels.at(overridden).start;
            readLevel(xml, list.levels);
            list.levels.at(overridden).start = list.restarts.at(overridden) ? start : list.levels.at(overridden).start;
        }
    }
}

QString WordNumbering::nextLabel(int list, int level) {
    const auto found = m_lists.find(list);
    if (found == m_lists.end()) {
        return {};
    }
    const std::size_t own = wordLevel(level);
    auto& counts = m_counts[found->definition];
    QString label = found->levels.at(own).text;
    for (std::size_t at = 0; at < levelCount; ++at) {
        const Level& each = found->levels.at(at);
        std::optional<qint64>& count = counts.at(at);
        if (at > own) {
            count = each.neverRestarts ? count : std::nullopt;
            continue;
        }
        const bool restarts = std::exchange(found->restarts.at(at), false);
        const qint64 number = count && !restarts ? *count + (at == own ? 1 : 0) : each.start;
        count = number;
        label.replace(u'%' + QString::number(at + 1), spelledNumber(number, each.format));
    }
    return found->levels.at(own).format == u"bullet" ? QString() : label.trimmed();
}

} // namespace lw::markup
