export { abandonDataKeys, loadDataKeys, vaultStateOf } from './data-keys';
export { hashPassword, sha256, verifyPassword } from './hashes';
export { vaultMigrations } from './migrations';
export { addVaultTask, isVaultTaskDue, takeVaultTask } from './tasks';
export { hasTwoFactor, newTotp, tidiedCode, unusedTotpStep } from './totp';
export { createVault, type Vault } from './vault';
