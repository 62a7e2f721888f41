#include "app/service/allowance.h"

#include "app/service/failure.h"

namespace lw::service {

Allowance::Share::~Share() {
    const std::scoped_lock lock(m_allowance.m_mutex);
    m_allowance.m_held -= m_amount;
    m_allowance.m_returned.notify_all();
}

void Allowance::Share::growTo(qint64 amount) {
    const std::scoped_lock lock(m_allowance.m_mutex);
    if (m_allowance.m_isClosed) {
        throw Failure(Code::Unavailable, "The service is stopping.");
    }
    const qint64 more = std::max<qint64>(0, amount - m_amount);
    if (more > m_allowance.m_total - m_allowance.m_held) {
        throw Failure(Code::Unavailable, m_allowance.m_whenSpent);
    }
    m_allowance.m_held += more;
    m_amount += more;
}

SharedShare Allowance::take(qint64 amount) {
    auto share = std::make_shared<Share>(*this);
    share->growTo(amount);
    return share;
}

void Allowance::close() {
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
}

void Allowance::awaitReturn(Clock::time_point deadline) {
    std::unique_lock lock(m_mutex);
    m_returned.wait_until(lock, deadline, [this] { return m_held == 0; });
}

} // namespace lw::service
