#include "core/io/input/plain_text.h"

#include <QRegularExpression>

namespace lw::io {
namespace {

bool isCollapsible(QChar sign) {
    return sign == u' ' || sign == u'\n' || sign == u'\r' || sign == u'\t' || sign == QChar::Nbsp;
}

/// Ordinals, trade marks and the signs of footnotes are raised too.
bool isPower(QChar base, const QString& raised) {
    static const QRegularExpression exponent(R"(\A(?!\[|(?:TM|SM|st|nd|rd|th|[eè]re?|[eè]me|e|o)\z).*[\p{L}\p{Nd}])");
    return (base.isLetterOrNumber() || base == u')' || base == u']') && raised.contains(exponent);
}

} // namespace

void TextBuilder::add(QStringView text, TextStyle style) {
    if (style.struck) {
        m_plain.effects.struck = m_plain.effects.struck || !text.trimmed().isEmpty();
        m_followsStruck = true;
        m_plain.struckStart += m_plain.text.isEmpty() ? text : QStringView();
    } else if (style.raised) {
        m_raised += text;
    } else if (!text.isEmpty()) {
        writeRaised();
        // A word that is taken out leaves one space, not two.
        const bool doublesSpace =
            std::exchange(m_followsStruck, false) && text.startsWith(u' ') && m_plain.text.endsWith(u' ');
        write(text.sliced(doublesSpace ? 1 : 0), style.keepsSpace);
    }
}

void TextBuilder::addGap(Gap gap) {
    if (gap != Gap::None) {
        writeRaised();
        m_gap = std::max(m_gap, gap);
    }
}

void TextBuilder::addBreak() {
    writeRaised();
    m_plain.text += u'\n';
    m_gap = Gap::None;
}

PlainText TextBuilder::take() {
    writeRaised();
    m_plain.text = m_plain.text.trimmed();
    m_gap = Gap::None;
    return std::exchange(m_plain, {});
}

void TextBuilder::write(QStringView text, bool keepsSpace) {
    QString& all = m_plain.text;
    for (const QChar sign : text) {
        if (!keepsSpace && isCollapsible(sign)) {
            m_gap = std::max(m_gap, Gap::Space);
        } else {
            if (m_gap != Gap::None && !all.endsWith(u'\n') && sign != u'\n') {
                all += m_gap == Gap::Line ? u'\n' : (m_gap == Gap::Tab ? u'\t' : u' ');
            }
            m_gap = Gap::None;
            all += sign;
        }
    }
}

void TextBuilder::writeRaised() {
    static const QRegularExpression compound(R"(\A[^(].*[-+−*/ ])");
    if (m_raised.isEmpty()) {
        return;
    }
    const QString raised = std::exchange(m_raised, {});
    const QString exponent = raised.simplified();
    if (m_gap > Gap::Space || m_plain.text.isEmpty() || !isPower(m_plain.text.back(), exponent) ||
        (m_gap == Gap::Space && !m_plain.text.back().isDigit())) {
        write(raised, false);
        return;
    }
    m_plain.effects.raised = true;
    m_plain.text += exponent.contains(compound) ? QString("^(" + exponent + u')') : QString(u'^' + exponent);
    m_gap = raised.back().isSpace() ? Gap::Space : Gap::None;
}

} // namespace lw::io
