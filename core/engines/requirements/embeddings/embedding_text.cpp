#include "core/engines/requirements/embeddings/embedding_text.h"

#include "core/base/passwords.h"
#include "core/base/shortened.h"

namespace lw::requirements {

QString embeddingTextOf(const Item& item) {
    const QString name = item.name.simplified();
    const QString text = item.text.simplified();
    // Once an address is cut short, nothing shows that part of it is a password.
    return startOfText(withoutPasswords(text.startsWith(name) ? text : QString(name + u'\n' + text)), embeddedLetters);
}

QString startOfText(const QString& text, qsizetype length) {
    return startOf(text, length).trimmed();
}

} // namespace lw::requirements
