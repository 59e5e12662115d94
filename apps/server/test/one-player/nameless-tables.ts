/**
 * Tables with text in them that no erasure touches, by the reason. Any other table with a column of text, JSON or
 * bytes must be in a service's `erasure.tables`.
 */
export const NAMELESS_TABLES = Object.values({
  'the installation and its staff': `
    migrations leases vault_keys vault_tasks staff staff_sessions staff_log_outcomes wager_cursors
    staff_recovery_codes backups report_cursors risk_progress`,
  "a brand's settings": `
    brands brand_pictures brand_versions gateway_settings own_methods bank_layouts bonus_offers loyalty_rates
    approval_thresholds risk_thresholds referral_terms retention_periods casino_outside_games casino_game_settings`,
  'matches and games': `
    match_archives match_log sportsbook_scores
    matches markets traded_volumes price_history feed_matches shared_watches shared_chains shared_rounds
    sportsbook_draws provider_syncs provider_games provider_thumbnails`,
  'sums over players': 'daily_figures cash_totals daily_payments daily_visits ledger_totals',
  "the books: a player's id with amounts and codes, and no text that anyone typed": `
    wallets holds postings settled_wagers orders positions cash_outs daily_profits daily_players casino_rounds
    casino_play_days sportsbook_bets sportsbook_legs sportsbook_cash_outs sportsbook_scores
    provider_users provider_rounds provider_transactions
    payout_files sportsbook_cash_outs
    bonus_claims rewarded_wagers hedged_wagers loyalty_accounts player_limits`,
  'erased for every service at once': 'uploads idempotency_keys',
}).flatMap((names) => names.trim().split(/\s+/));
